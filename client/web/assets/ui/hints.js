// A line of advice for someone's first match of a game.

import { recall, remember } from "../core/storage.js";
import { t } from "../core/text.js";
import { button } from "./controls.js";
import { h } from "./dom.js";

/**
 * The line is hidden while it has nothing to say. Once its player dismisses it, this browser shows no more of the game's hints.
 * @param {string} game
 */
export function hintLine(game) {
  const key = `${game}.hints`;
  const words = h("p", { role: "status" });
  /** @type {[string | null, string | null]} */
  let latest = [null, null];
  let wanted = recall(key, true);
  const dismiss = button(t("hints.dismiss"), () => {
    remember(key, wanted = false);
    show(...latest);
  }, { kind: "quiet", icon: "close", iconOnly: true, small: true });
  const element = h("div.hint-line", { hidden: true }, words, dismiss);

  /**
   * @param {string | null} hint
   * @param {string | null} [otherwise] What to say when there is no hint, or none is wanted.
   */
  function show(hint, otherwise = null) {
    latest = [hint, otherwise];
    const hinted = wanted && hint !== null;
    const text = (hinted ? hint : otherwise) ?? "";
    if (words.textContent !== text) words.textContent = text;
    element.hidden = !text;
    dismiss.hidden = !hinted;
    element.classList.toggle("hinted", hinted);
  }

  /** Says that the player has seen a match through, so that the next has no hints. */
  const finish = () => remember(key, false);

  return { element, show, finish };
}
