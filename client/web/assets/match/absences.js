// Players who have gone away, and what those who stay can do about it.

/** @import { MatchDetails, Types } from "../../contract.d.ts" */
/** @import { Absence, Remedy } from "../../types/protocol.d.ts" */
import { ignoreRefusal, live } from "../core/live.js";
import { call, frames, session } from "../core/session.js";
import { button, clock, confirm, fill, h, t } from "../ui/index.js";

/** A reload is not an absence. */
const GRACE_MS = 4000;
/** A claim may be weeks off, which is more than `setTimeout` can count. */
const [MIN_WAIT_MS, MAX_WAIT_MS] = [500, 3_600_000];

/**
 * @param {MatchDetails<Types>} context
 * @param {AbortSignal} signal
 */
export function absences({ about: { match }, name }, signal) {
  const element = h("div.stack.tight");
  let refresh = () => {};
  let [timer, isAnyoneAway] = [0, false];

  /** @param {Absence} absence */
  function notice({ seat, claim_in_ms: wait }) {
    /** @param {Remedy} remedy */
    async function claim(remedy) {
      const verb = t(`away.${remedy}`);
      if (!await confirm(verb, t(`away.${remedy}.sure`, { name: name(seat) }), verb)) return;
      await call("match.claim", { match, seat, remedy });
      refresh();
    }
    const countdown = clock();
    countdown.set({ left_ms: wait });
    return h(
      "div.notice",
      h("b", t("away.title", { name: name(seat) })),
      wait === 0 && h(
        "div.row",
        button(t("away.bot"), () => claim("bot"), { small: true }),
        button(t("away.win"), () => claim("win"), { small: true }),
      ),
      Boolean(wait) && h("p.spread", h("span.hint", t("away.wait")), countdown.element),
    );
  }

  /** Also sets a timer for when time alone will have changed what is shown. */
  async function ask() {
    const { absences } = await call("match.absences", { match });
    const waits = absences.flatMap((it) => [GRACE_MS - it.away_ms, it.claim_in_ms ?? 0]).filter((ms) => ms > 0);
    clearTimeout(timer);
    if (waits.length) timer = setTimeout(() => refresh(), Math.max(Math.min(...waits, MAX_WAIT_MS), MIN_WAIT_MS));
    isAnyoneAway = absences.length > 0;
    return absences;
  }

  live({
    signal,
    channels: [`user.${session.user?.id}`],
    ask,
    draw: (absences) =>
      fill(element, absences.filter((it) => it.away_ms >= GRACE_MS || it.claim_in_ms === 0).map(notice)),
  }).then((again) => refresh = again, ignoreRefusal);
  // Whether a claim is allowed depends on whose turn it is.
  frames.on((frame) => {
    if (isAnyoneAway && (frame.type === "update" || frame.type === "snapshot") && frame.match === match) refresh();
  }, signal);
  return element;
}
