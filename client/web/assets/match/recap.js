// What has happened since the player's last move: marked in the log and on the board, and shown again on request.

/** @import { Reel } from "../../types/protocol.d.ts" */
/** @import { matchFrame } from "./frame.js" */
/** @import { Step } from "./updates.js" */
import { ignoreRefusal } from "../core/live.js";
import { patched } from "../core/patch.js";
import { call } from "../core/session.js";
import { button, h, reducedMotion, t } from "../ui/index.js";
import { gameEvents } from "./updates.js";

/** The pause between steps, and the longer one that stands in for their animations. */
const [PAUSE_MS, STILL_PAUSE_MS] = [300, 700];

/**
 * Every live step goes through `show`, which holds it back while the board is in the past.
 * @param {ReturnType<typeof matchFrame>} frame
 * @param {{ realTime: boolean, signal: AbortSignal }} how
 */
export function recap(frame, { realTime, signal }) {
  const { about: { match }, seats } = frame.context;
  // Those who share a device have watched each other's moves.
  const applies = seats.length === 1 && !realTime;
  /** @type {Step | undefined} */
  let latest;
  /** The live events that have come during a replay; null when there is no replay. @type {unknown[] | null} */
  let held = null;
  let drawn = Promise.resolve();
  /** Whether moves have come unseen since the marks were made. */
  let behind = false;
  let stopping = false;
  /** What was last marked. It can still be replayed once the player has begun their turn. @type {Reel | null} */
  let missed = null;
  let acted = false;
  /** Rises whenever an answer that is on its way goes out of date. */
  let version = 0;

  const again = button(t("recap.replay"), replay, { icon: "history", small: true, props: { hidden: true } });
  const stop = button(t("recap.stop"), () => stopping = true, { icon: "last", small: true, props: { hidden: true } });
  const banner = h("p.badge.accent.recap-banner", { role: "status" }, t("recap.replaying"));
  const ask = () => call("match.recap", { match, seat: seats[0] });

  /** @param {Reel | null} reel */
  function mark(reel) {
    missed = reel?.steps.length ? reel : null;
    acted = false;
    frame.log.markAfter(missed?.seq ?? Infinity);
    frame.mark(missed && { before: missed.view, events: gameEvents(missed.steps.flatMap(({ events }) => events)) });
    again.hidden = !missed;
  }

  /** The button stays until the turn is over, or on a phone the board would shift between two taps. */
  function retire() {
    if (acted && !held && !latest?.canAct) mark(null);
  }

  async function catchUp() {
    if (!applies || !behind || document.hidden) return;
    behind = false;
    const asked = ++version;
    await drawn;
    const reel = await ask().catch(ignoreRefusal);
    await drawn;
    if (reel && asked === version && !held && !signal.aborted) mark(reel);
  }

  /**
   * @param {Reel} reel
   * @param {Step} now
   */
  async function playOut({ view, steps }, now) {
    const progress = { ...now.progress, prompts: [], result: null };
    for (const [index, { patch, events }] of [{ patch: {}, events: [] }, ...steps].entries()) {
      if (stopping || signal.aborted) return;
      view = patched(view, patch);
      if (index && !gameEvents(events).length) continue;
      const [views, receivedAt] = [new Map([[seats[0], view]]), performance.now()];
      await frame.show({
        ...now,
        view,
        views,
        events,
        progress,
        receivedAt,
        canAct: false,
        animate: index > 0,
        past: true,
      });
      await new Promise((done) => setTimeout(done, reducedMotion() ? STILL_PAUSE_MS : PAUSE_MS));
    }
  }

  /** @param {boolean} past */
  function setPast(past) {
    const hadFocus = [again, stop].some((it) => it === document.activeElement);
    [again.hidden, stop.hidden, frame.board.inert] = [past, !past, past];
    if (past) frame.overlay.append(banner);
    else banner.remove();
    if (hadFocus) (past ? stop : again).focus();
  }

  async function replay() {
    const reel = acted ? missed : await ask();
    if (!latest || !reel?.steps.length) return mark(null);
    [held, stopping] = [[], false];
    // The queue must be empty, or it might join a live step to a past one.
    await drawn;
    frame.mark(null);
    setPast(true);
    await playOut(reel, latest);
    const events = held;
    held = null;
    await (drawn = frame.show({ ...latest, events, animate: false }));
    if (signal.aborted) return;
    setPast(false);
    if (!acted) mark(reel);
    retire();
    catchUp();
  }

  document.addEventListener("visibilitychange", () => held || catchUp(), { signal });

  return {
    buttons: [again, stop],

    /** @param {Step} step */
    show(step) {
      const moved = gameEvents(step.events).length > 0;
      latest = step;
      behind ||= moved && (!step.animate || document.hidden || Boolean(held));
      if (held) {
        // A clock may have started, so the present comes first.
        stopping ||= moved;
        return void held.push(...step.events);
      }
      if (moved) frame.mark(null);
      drawn = frame.show(step);
      retire();
      catchUp();
    },

    /** The player has moved, so nothing is new to them. */
    clear() {
      version++;
      if (!missed || signal.aborted) return;
      acted = true;
      frame.log.markAfter(Infinity);
      frame.mark(null);
      retire();
    },
  };
}
