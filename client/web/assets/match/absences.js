// Players who have gone away, and what those who stay can do about it.

/** @import { MatchDetails, Types } from "../../contract.d.ts" */
/** @import { Absence, Remedy } from "../../types/protocol.d.ts" */
import { ignoreRefusal, live } from "../core/live.js";
import { call, session } from "../core/session.js";
import { button, clock, fill, h, t } from "../ui/index.js";

const POLL_MS = 5000;
/** A reload is not an absence. */
const GRACE_MS = 4000;

/**
 * @param {MatchDetails<Types>} context
 * @param {AbortSignal} signal
 */
export function absences({ about: { match }, name }, signal) {
  const element = h("div.stack.tight");
  let refresh = () => {};

  /** @param {Absence} absence */
  function notice({ seat, claim_in_ms: wait }) {
    const claim = (/** @type {Remedy} */ remedy) => call("match.claim", { match, seat, remedy }).then(refresh);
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

  live({
    signal,
    channels: [`user.${session.user?.id}`],
    everyMs: POLL_MS,
    ask: () => call("match.absences", { match }),
    draw: ({ absences }) =>
      fill(element, absences.filter((it) => it.away_ms >= GRACE_MS || it.claim_in_ms === 0).map(notice)),
  }).then((again) => refresh = again, ignoreRefusal);
  return element;
}
