// Cards: their faces, and the player's hand.

/** @import { Card, View } from "./invasion.d.ts" */
import { button, fill, h, s, t } from "warren/kit.js";

/** @type {Record<Card, string>} Shapes on a 24×24 grid: a helmet, a horse's head, a cannon and a star. */
const PICTURES = {
  infantry: "M12 2c5 1 8 5 8 10v8l-6 2v-7l4-1v-3l-5 1v5h-2v-5l-5-1v3l4 1v7l-6-2v-8c0-5 3-9 8-10z",
  cavalry: "M7 22c0-5 4-6 5-10l-4 1-2 2-3-2 5-7 1-4 3 2c7 1 9 9 8 18z",
  artillery: "M2 11l18-7 2 5-7 3.5a6.5 6.5 0 0 0-10.5 3.5zM10.5 12.5a4.75 4.75 0 1 0 .01 0zM5 18l.8 2.5L1 22z",
  wild: "M12 2l2.9 6.7 7.1.7-5.4 4.8 1.6 7.3-6.2-3.8-6.2 3.8 1.6-7.3L2 9.4l7.1-.7z",
};

/** @param {Card} card */
export const cardName = (card) => t(`invasion.card.${card}`);

/** @param {Card} card */
export const cardFace = (card) =>
  h(
    "span.invasion-card",
    { class: card, role: "img", "aria-label": cardName(card) },
    s("svg", { viewBox: "0 0 24 24" }, s("path", { d: PICTURES[card] })),
  );

/**
 * The cards of the followed seat, and what the next set pays. Hidden in a match without cards.
 * @param {HTMLElement} root Holds every card on screen.
 * @param {boolean} shared Whether several play on this device. Each then finds their cards face down, until they look.
 */
export function handPanel(root, shared) {
  const element = h("section.panel.invasion-hand", { hidden: true });
  const look = button(t("invasion.cards.look"), () => root.classList.toggle("cards-covered"), {
    icon: "eye",
    iconOnly: true,
    small: true,
  });
  /** @type {number | null} */
  let holder = null;

  /**
   * @param {View} view
   * @param {number | null} seat With none, the player on turn, whose cards show in a replay.
   */
  function update({ play: { players, next_set, turn } }, seat) {
    element.hidden = !next_set;
    if (!next_set) return;
    if (shared && seat !== holder) root.classList.add("cards-covered");
    holder = seat;
    const hand = players[seat ?? turn ?? -1]?.hand;
    const due = hand?.card_due &&
      h("span.invasion-card.due", { role: "img", "aria-label": t("invasion.cards.due") }, "+1");
    const backs = Array.from({ length: hand ? hand.count - hand.cards.length : 0 }, () => h("span.invasion-card.back"));
    const none = seat !== null && !hand?.count && !due && h("span.muted.small", t("invasion.cards.none"));
    fill(
      element,
      h("div.faces", hand?.cards.map(cardFace), backs, due, none, shared && !!hand?.count && look),
      h("p.small", t("invasion.cards.next"), " ", h("b", `+${next_set}`)),
    );
  }

  return { element, update };
}
