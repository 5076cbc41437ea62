// The story of a match so far, in words.

/** @import { Game, Line, MatchDetails, Types } from "../../contract.d.ts" */
/** @import { NoticeEvent } from "../../types/protocol.d.ts" */
import { scroller } from "../parts/scroller.js";
import { announce, emblem, h, t } from "../ui/index.js";
import { isNotice } from "./updates.js";

const MAX_LINES = 400;
/** Of many lines at once, a screen reader is told only the last few. */
const MAX_SPOKEN = 6;

/**
 * @param {NoticeEvent} notice
 * @param {MatchDetails<Types>} context
 */
function describeNotice(notice, { name }) {
  if (notice.what === "clocks" && !notice.percent) return t("notice.clocks-off");
  const params = {
    name: "seat" in notice ? name(notice.seat) : "",
    times: "percent" in notice ? notice.percent / 100 : 1,
  };
  return t(`notice.${notice.what}`, params);
}

/**
 * @param {Game<Types>} game
 * @param {MatchDetails<Types>} context
 * @param {AbortSignal} signal
 */
export function matchLog(game, context, signal) {
  const { element, change } = scroller(t("match.log"), signal);
  element.classList.add("log");
  element.dataset.empty = t("match.log-empty");

  /**
   * @param {unknown[]} events
   * @param {unknown} view
   * @param {boolean} spoken
   */
  function add(events, view, spoken) {
    /** @type {Line[]} */
    const lines = events
      .flatMap((event) =>
        isNotice(event) ? describeNotice(event, context) : game.describe(event, { ...context, view }) ?? []
      )
      .map((line) => typeof line === "string" ? { text: line } : line)
      .slice(-MAX_LINES);
    if (!lines.length) return;
    const mark = (/** @type {number} */ seat) => emblem(game.colour?.(view, seat) ?? seat);
    change((list) => {
      for (const { text, seat, heading } of lines) {
        list.append(h("li", { class: [heading && "turn"] }, typeof seat === "number" && mark(seat), h("span", text)));
      }
      while (list.childElementCount > MAX_LINES) list.firstElementChild?.remove();
    });
    if (spoken) { for (const { text } of lines.filter(({ quiet }) => !quiet).slice(-MAX_SPOKEN)) announce(text); }
  }

  return { element, add, clear: () => element.replaceChildren() };
}
