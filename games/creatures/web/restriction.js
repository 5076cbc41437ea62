// What a charging, locked or trapped creature may not do, read from the choices that the server offers.

/** @import { SideView } from "./creatures.d.ts" */
import { language, t } from "warren/kit.js";
import { phrase } from "./common.js";

/**
 * Why a trainer has fewer choices this turn than usual, or "" if they have them all.
 * @param {SideView} side As its own trainer knows it.
 */
export function restriction({ team, active, choices }) {
  const slots = choices.flatMap((it) => it.type === "move" ? [it.slot] : []);
  if (!slots.length) return "";
  const { name: creature, moves, effects } = team[active];
  const trapped = slots.length === choices.length && Object.values(team).filter(({ hp }) => hp).length > 1;
  if (slots.length === Object.keys(moves).length) return trapped ? t("creatures.limit.trapped", { creature }) : "";
  const { id, name: move } = moves[slots[0]].card;
  const causes = effects.filter(({ kind, remembered }) => kind === "volatile" && remembered === id);
  const cause = new Intl.ListFormat(language).format(causes.map(({ name }) => phrase(name)));
  return t(trapped ? "creatures.limit.both" : "creatures.limit.locked", { cause, creature, move });
}
