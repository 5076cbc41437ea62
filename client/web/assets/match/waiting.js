// Over the board: whom the match waits for, and then the countdown to its start.

/** @import { MatchDetails, Types } from "../../contract.d.ts" */
/** @import { Step } from "./updates.js" */
import { list } from "../core/format.js";
import { loadGame } from "../core/games.js";
import { setTitle } from "../core/router.js";
import { onAbort } from "../core/topic.js";
import { shareLink } from "../parts/share.js";
import { fill, h, t } from "../ui/index.js";

/**
 * To watch a real-time match is to say that one is there, so a tab that nobody is looking at holds back.
 * @param {string} game
 * @param {AbortSignal} signal
 */
export async function untilPresent(game, signal) {
  const info = document.hidden ? (await loadGame(game)).info : null;
  if (!info?.real_time || !document.hidden || signal.aborted) return;
  setTitle(info.title, { yourTurn: true });
  await new Promise((done) => {
    document.addEventListener("visibilitychange", done, { once: true, signal });
    onAbort(signal, () => done(null));
  });
}

/**
 * @param {MatchDetails<Types>} context
 * @param {AbortSignal} signal
 */
export function waitingCard({ about, seats, name }, signal) {
  const [heading, figure] = [h("h2"), h("b.countdown")];
  const link = seats.length > 0 && shareLink(t("waiting.link"), `#/match/${about.match}`);
  const waiting = h("div.stack.tight", heading, h("p.hint", t("waiting.hint")), link);
  const counting = h("div.counting", h("p", t("waiting.starts")), figure);
  const element = h("section.panel.waiting-card", { role: "status", hidden: true }, waiting, counting);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  onAbort(signal, () => clearTimeout(timer));

  /** @param {Step} step */
  function update(step) {
    const { waiting_for: absent = [], countdown_ms: countdown, paused, result } = step.progress;
    const others = absent.filter((seat) => !seats.includes(seat));
    const left = absent.length ? 0 : (countdown ?? 0) - (performance.now() - step.receivedAt);
    clearTimeout(timer);
    [waiting.hidden, counting.hidden] = [!others.length, left <= 0];
    element.hidden = paused || Boolean(result) || (waiting.hidden && counting.hidden);
    if (element.hidden) return;
    if (others.length) return void fill(heading, t("waiting.for", { names: list(others.map(name)) }));
    fill(figure, Math.ceil(left / 1000));
    timer = setTimeout(() => update(step), left % 1000 + 5);
  }

  return { element, update };
}
