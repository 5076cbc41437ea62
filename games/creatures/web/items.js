// Held items, as they are named on a card and chosen in the builder.

/** @import { CreatureView, ItemCard } from "./creatures.d.ts" */
import { h, language, s, select, t } from "warren/kit.js";
import { phrase } from "./common.js";

const POUCH = "M9 8L7 3h10l-2 5M9 8h6c8 7 7 13-3 13S1 15 9 8z";

/** @param {string} name */
export const itemName = (name) => [
  s("svg.icon", { viewBox: "0 0 24 24", role: "img", "aria-label": t("creatures.item") }, s("path", { d: POUCH })),
  phrase(name),
];

/**
 * What a creature is known to hold, or to have held.
 * @param {Pick<CreatureView, "item" | "lost_item">} creature
 */
export function itemLine({ item, lost_item: lost }) {
  if (item) return h("p.cr-item", h("b", itemName(item.name)), " ", h("span", phrase(item.about)));
  return lost && h("p.cr-item.lost", h("s", itemName(lost.name)), " ", h("small", t("creatures.item.lost")));
}

/**
 * @param {ItemCard[]} items
 * @param {string | null | undefined} held
 * @param {(item: string | undefined) => void} onChange
 */
export function itemField(items, held, onChange) {
  /** @type {[string | undefined, string][]} */
  const options = items.map(({ name }) => [name, phrase(name)]);
  options.sort(([, one], [, other]) => one.localeCompare(other, language));
  return select({
    label: t("creatures.item"),
    options: [[undefined, t("creatures.item.none")], ...options],
    value: held ?? undefined,
    hint: phrase(items.find(({ name }) => name === held)?.about),
    onChange,
  });
}
