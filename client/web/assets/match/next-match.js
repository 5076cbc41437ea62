// The way on to the next match that waits for the player.

/** @import { MatchSummary } from "../../types/protocol.d.ts" */
import { inbox, inboxChanged, isMine, isMyTurn } from "../core/inbox.js";
import { fill, h, linkButton, t } from "../ui/index.js";

/**
 * How long the player has in a match. One with no clock comes after all that have one.
 * @param {MatchSummary} summary
 */
const timeLeft = ({ about, progress }) =>
  Math.min(
    Number.MAX_SAFE_INTEGER,
    ...progress.prompts.filter((it) => it.awaited && isMine(about.players[it.seat])).map((it) =>
      it.left_ms ?? Infinity
    ),
  );

/**
 * @param {string} match The one on screen.
 * @param {AbortSignal} signal
 */
export function nextMatch(match, signal) {
  const element = h("span.next-match");
  let prominent = false;

  function draw() {
    const waiting = inbox.matches.filter((it) => it.about.match !== match && isMyTurn(it))
      .sort((a, b) => timeLeft(a) - timeLeft(b) || a.about.started_at - b.about.started_at);
    element.hidden = !waiting.length;
    if (!waiting.length) return;
    const look = { kind: /** @type {"primary" | "plain"} */ (prominent ? "primary" : "plain"), small: true };
    fill(element, linkButton(t("match.next", { count: waiting.length }), `#/match/${waiting[0].about.match}`, look));
  }

  inboxChanged.on(draw, signal);
  draw();
  return {
    element,
    /** @param {boolean} done Whether the player has nothing more to do here. */
    update(done) {
      if (done === prominent) return;
      prominent = done;
      draw();
    },
  };
}
