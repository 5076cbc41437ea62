// The story of a match so far, in words.

/** @import { Game, Line, MatchDetails, Types } from "../../contract.d.ts" */
/** @import { NoticeEvent } from "../../types/protocol.d.ts" */
import { scroller } from "../parts/scroller.js";
import { announce, emblem, h, set, t } from "../ui/index.js";
import { isNotice } from "./updates.js";

const MAX_LINES = 400;
/** Of many lines at once, a screen reader is told only the last few. */
const MAX_SPOKEN = 6;

/**
 * @param {Game<Types>} game
 * @param {MatchDetails<Types>} context
 * @param {AbortSignal} signal
 */
export function matchLog(game, context, signal) {
  const { element, change } = scroller(t("match.log"), signal);
  element.classList.add("log");
  element.dataset.empty = t("match.log-empty");
  /** The seats that a bot has stood in for. Anyone else who was waited for may be arriving for the first time. */
  const stoodIn = new Set();

  /** @param {NoticeEvent} notice */
  function describeNotice(notice) {
    const name = "seat" in notice ? context.name(notice.seat) : "";
    if (notice.what === "stand-in") stoodIn.add(notice.seat);
    if (notice.what === "returned" && !stoodIn.delete(notice.seat)) return t("notice.arrived", { name });
    if (notice.what === "forfeited") return t(`notice.forfeited.${notice.cause}`, { name });
    if (notice.what === "clocks" && !notice.percent) return t("notice.clocks-off");
    return t(`notice.${notice.what}`, { name, times: "percent" in notice ? notice.percent / 100 : 1 });
  }

  /**
   * @param {unknown} event
   * @param {unknown} previous The event before it.
   * @param {unknown} view
   * @returns {Line[]}
   */
  function linesOf(event, previous, view) {
    if (isNotice(event)) return [{ text: describeNotice(event) }];
    const forfeited = Boolean(previous) && isNotice(previous) && previous.what === "forfeited";
    return [game.describe(event, { ...context, view }) ?? []].flat()
      .map((line) => typeof line === "string" ? { text: line } : line)
      .filter((/** @type {Line} */ line) => !(forfeited && line.resignation));
  }

  /**
   * @param {{ events: unknown[], view: unknown, seq?: number }} step
   * @param {boolean} spoken
   */
  function add({ events, view, seq: last = 0 }, spoken) {
    const lines = events.flatMap((event, index) =>
      linesOf(event, events[index - 1], view).map((line) => ({ ...line, seq: last - events.length + 1 + index }))
    ).slice(-MAX_LINES);
    if (!lines.length) return;
    const mark = (/** @type {number} */ seat) => emblem(game.colour?.(view, seat) ?? seat);
    change((list) => {
      for (const { text, seat, heading, seq } of lines) {
        const props = { class: [heading && "turn"], "data-seq": seq };
        list.append(h("li", props, typeof seat === "number" && mark(seat), h("span", text)));
      }
      while (list.childElementCount > MAX_LINES) list.firstElementChild?.remove();
    });
    if (spoken) { for (const { text } of lines.filter(({ quiet }) => !quiet).slice(-MAX_SPOKEN)) announce(text); }
  }

  /** @param {number} seq The last event that the player has seen. Infinity takes the marks off. */
  const markAfter = (seq) =>
    change((list) => {
      for (const line of list.querySelectorAll("li")) {
        set(line, { "data-missed": Number(line.dataset.seq) > seq ? t("recap.since") : null });
      }
    });

  return { element, add, markAfter, clear: () => element.replaceChildren() };
}
