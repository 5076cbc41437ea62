/** @import { Loaded } from "../core/games.js" */
import { button, dialog, h, t } from "../ui/index.js";

/** @param {Loaded} loaded */
export function rulesButton({ info, game, context }) {
  const rules = () => h("div", { class: `game-${info.name}` }, game.rules(context));
  const open = () => dialog(t("rules.title", { game: info.title }), rules(), { wide: true });
  return button(t("rules.open"), open, { icon: "book", small: true });
}
