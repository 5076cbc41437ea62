// One player's place at the table: their tokens, their last roll, and their die in a tie-break.

/** @import { PlayerView, Throw } from "./dice421.d.ts" */
import { die, emblem, fill, h, icon, seatClass, t } from "warren/kit.js";
import { pile } from "./tokens.js";
import { digits } from "./words.js";

/**
 * A roll as three small dice.
 * @param {number[]} faces
 * @param {boolean[]} [kept]
 */
export const smallDice = (faces, kept = []) =>
  h(
    "span.small-dice",
    { role: "img", "aria-label": faces.join(" ") },
    faces.map((face, index) => h("span", { class: [kept[index] && "kept"] }, die(face).element)),
  );

/**
 * @param {number} seat
 * @param {string} name
 */
export function playerArea(seat, name) {
  const tokens = pile("rack");
  const [roll, mark, wins, toss] = [h("div.roll"), h("span.mark"), h("span.wins"), h("span.toss")];
  const element = h(
    "li.chair",
    { class: seatClass(seat) },
    h("header", emblem(seat), h("b.name", name), tokens.total),
    tokens.coins,
    h("footer", roll, toss, wins),
    mark,
  );

  /** @param {Throw | null | undefined} hand */
  const showHand = (hand) =>
    fill(roll, hand ? [smallDice(hand.dice), h("b", { "aria-hidden": true }, digits(hand.combination))] : []);

  /** @param {"best" | "worst" | "left" | "winner" | null} verdict */
  function markAs(verdict) {
    fill(mark, verdict && h("span.badge", { class: verdict }, t(`dice421.mark.${verdict}`)));
  }

  /** @param {boolean} on */
  const activate = (on) => element.classList.toggle("active", on);

  /**
   * @param {PlayerView} player
   * @param {boolean} series
   */
  function show(player, series) {
    tokens.show(player.tokens);
    showHand(player.hand);
    markAs(player.left ? "left" : null);
    fill(toss);
    element.classList.toggle("left", player.left);
    fill(
      wins,
      series && player.wins > 0 &&
        h(
          "span",
          { role: "img", "aria-label": t("dice421.wins", { count: player.wins }) },
          icon("trophy"),
          player.wins,
        ),
    );
  }

  /** @param {number} face */
  function tieBreak(face) {
    const single = die(0, "red");
    fill(toss, single.element);
    return single.roll(face);
  }

  function clear() {
    if (!element.classList.contains("left")) markAs(null);
    fill(roll);
    fill(toss);
  }

  return { element, tokens, show, showHand, markAs, activate, tieBreak, clear };
}
