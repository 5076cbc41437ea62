// The combinations from best to worst, with who holds which.

/** @import { Combination, Facts, PlayerView } from "./dice421.d.ts" */
import { emblem, fill, groupBy, h, t } from "warren/kit.js";
import { smallDice } from "./player.js";

/** @param {Facts} facts */
export function ladder({ combinations }) {
  /** The plain rolls share a rung. */
  const rungOf = (/** @type {Combination} */ { kind, rank }) => kind === "plain" ? kind : rank;
  const rungs = [...groupBy(combinations, rungOf)].map(([id, [{ faces, tokens, kind }]]) => {
    const holders = h("span.holders");
    const shown = kind === "plain" ? h("span.others", t("dice421.others")) : smallDice(faces);
    const worth = h("b", { role: "img", "aria-label": t("dice421.tokens", { count: tokens }) }, h("i.coin"), tokens);
    return { id, holders, element: h("li", shown, holders, worth) };
  });

  /** @param {PlayerView[]} players */
  function show(players) {
    for (const { id, holders, element } of rungs) {
      const marks = players.map(({ hand, left }, seat) =>
        hand && !left && rungOf(hand.combination) === id && emblem(seat)
      );
      element.classList.toggle("held", marks.some(Boolean));
      fill(holders, marks);
    }
  }

  return { element: h("ol.ladder", { "aria-label": t("dice421.ladder") }, rungs.map((it) => it.element)), show };
}
