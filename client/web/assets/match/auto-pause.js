// Alone against the computer, time stands still while the player reads the rules or is somewhere else.

/** @import { MatchDetails, Types } from "../../contract.d.ts" */
/** @import { Progress } from "../../types/protocol.d.ts" */
import { ignoreRefusal } from "../core/live.js";
import { call } from "../core/session.js";
import { recall, remember } from "../core/storage.js";
import { onAbort } from "../core/topic.js";

const KEY = "auto-paused";
const MAX_REMEMBERED = 50;

/** Shared by all screens, so that the pause on leaving one comes before the resuming on opening the next. */
let requests = Promise.resolve();

/** The matches that this browser has paused of its own accord, newest first. Only these are resumed unasked. */
const pausedByUs = () => recall(KEY, /** @type {string[]} */ ([]));

/**
 * @param {string} match
 * @param {boolean} paused
 */
const note = (match, paused) =>
  remember(KEY, [...paused ? [match] : [], ...pausedByUs().filter((it) => it !== match)].slice(0, MAX_REMEMBERED));

/**
 * @param {Pick<MatchDetails<Types>, "about" | "seats">} match
 * @param {AbortSignal} signal
 */
export function autoPause({ about: { match, players, strict, pace }, seats }, signal) {
  const alone = seats.length > 0 && players.every(({ user }, seat) => !user || seats.includes(seat));
  const applies = alone && !strict && pace?.type !== "daily";
  const state = { known: false, timed: false, paused: false, over: false, reading: false };
  /** Held here too, for a browser that keeps nothing. */
  let ours = false;

  async function settle() {
    const paused = state.reading || document.hidden || signal.aborted;
    if (state.over) return note(match, false);
    if (paused ? state.paused || !state.timed : !ours && !pausedByUs().includes(match)) return;
    const noted = pausedByUs().includes(match);
    // A pause is noted first, since the page may be closing.
    if (paused) note(match, ours = true);
    const changed = await call("match.pause", { match, paused }).then(() => true, (error) => {
      if (error.code !== "no-change") throw error;
    });
    state.paused = paused;
    note(match, ours = paused && (changed || noted));
  }

  function review() {
    if (!applies || !state.known) return;
    requests = requests.then(settle).catch(ignoreRefusal).catch(reportError);
  }

  document.addEventListener("visibilitychange", review, { signal });
  onAbort(signal, review);

  return {
    /** @param {boolean} open */
    onRules(open) {
      state.reading = open;
      if (!signal.aborted) review();
    },

    /** @param {Progress} progress */
    update({ prompts, alarm_left_ms: alarm, countdown_ms: countdown, paused, result }) {
      const times = [alarm, countdown, ...prompts.map((it) => it.clock_ms)];
      const timed = state.timed || times.some((ms) => typeof ms === "number");
      const changed = !state.known || timed !== state.timed || Boolean(result);
      // Resumed by hand, so the next pause may be the player's own.
      if (applies && state.paused && !paused) note(match, ours = false);
      Object.assign(state, { known: true, timed, paused, over: Boolean(result) });
      if (changed) review();
    },
  };
}
