// The red and blue dice of the latest roll.

/** @import { Board, Event } from "./invasion.d.ts" */
import { die, fill, h, t } from "warren/kit.js";

/** @typedef {Extract<Event, { type: "rolled" }>} Roll */

export function tray() {
  const [sides, caption] = [h("div.sides"), h("p.small.muted")];
  const element = h("section.tray", { "aria-label": t("invasion.dice") }, sides, caption);

  /**
   * @param {number[]} red
   * @param {number[]} blue
   */
  function lay(red, blue) {
    const dice = [red.map((face) => die(face, "red")), blue.map((face) => die(face, "blue"))];
    fill(sides, dice.map((side) => h("div", side.map(({ element }) => element))));
    return dice;
  }

  function clear() {
    lay([0, 0, 0], [0, 0]);
    caption.textContent = t("invasion.dice.idle");
  }

  /**
   * Lets the dice fall, for `ms` if that is not 0, and marks those that lost.
   * @param {Board} board
   * @param {Roll} roll
   * @param {number} ms
   */
  async function show(board, { battle, red, blue, attacker_lost, defender_lost }, ms) {
    const [reds, blues] = lay(red, blue);
    const [from, to] = [battle.from, battle.to].map((id) => board.territories[id].name);
    caption.textContent = t("invasion.attack.title", { from, to });
    if (ms) {
      await Promise.all([
        ...reds.map((it, i) => it.roll(red[i], ms)),
        ...blues.map((it, i) => it.roll(blue[i], ms)),
      ]);
    }
    for (const [i, { element }] of reds.entries()) {
      element.classList.add(i >= blue.length ? "unpaired" : red[i] > blue[i] ? "won" : "lost");
    }
    for (const [i, { element }] of blues.entries()) {
      element.classList.add(i >= red.length ? "unpaired" : red[i] > blue[i] ? "lost" : "won");
    }
    const side = (/** @type {string} */ name, /** @type {number} */ lost) => lost ? `${name}\u00a0−${lost}` : name;
    caption.textContent = t("invasion.attack.title", { from: side(from, attacker_lost), to: side(to, defender_lost) });
  }

  clear();
  return { element, show, clear };
}
