/** @import { Loaded } from "../core/games.js" */
import { button, dialog, h, t } from "../ui/index.js";

/**
 * @param {Loaded} loaded
 * @param {(open: boolean) => unknown} [onToggle] Hears the dialog open and close.
 */
export function rulesButton({ info, game, context }, onToggle) {
  const rules = () => h("div", { class: `game-${info.name}` }, game.rules(context));
  function open() {
    dialog(t("rules.title", { game: info.title }), rules(), { wide: true, onClose: () => onToggle?.(false) });
    onToggle?.(true);
  }
  return button(t("rules.open"), open, { icon: "book", small: true });
}
