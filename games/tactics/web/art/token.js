// A troop as it stands on the map: its figure, its side's emblem, its id and its life.

/** @import { Kind, Piece } from "../tactics.d.ts" */
import { emblemPath, s, seatClass } from "warren/kit.js";
import { keyOf } from "../ground.js";
import { drawFigure } from "./figures.js";

const BAR = { x: -27, y: 34, width: 66, height: 11, rx: 5.5 };
const ID_LETTERS = 4;

/**
 * Its life is the CSS property `--life`, from 0 to 1, and it faces the way of `--facing`, 1 or −1.
 * @param {Piece} troop
 */
export function drawToken(troop) {
  return s(
    "g.tx-token",
    { class: seatClass(troop.seat), "data-troop": keyOf(troop) },
    s("ellipse.tx-stance", { cy: 20, rx: 45, ry: 19 }),
    s("g.tx-pose", drawFigure(troop.kind)),
    s("rect.tx-bar", BAR),
    s("rect.tx-life", { x: BAR.x + 2, y: BAR.y + 2, width: BAR.width - 4, height: BAR.height - 4, rx: 3.5 }),
    s("path.tx-emblem", { d: emblemPath(troop.seat), transform: "translate(-48 25) scale(1.2)" }),
    s("text.tx-id", { x: -46, y: -31 }, [...`${troop.id}`].slice(0, ID_LETTERS).join("")),
    s("text.tx-points", { x: 46, y: 31 }),
    s("path.tx-done", { d: "M25-38l7 7 12-14" }),
  );
}

/**
 * A figure on its own, for cards and tables.
 * @param {Kind} kind
 * @param {number} seat
 */
export const portrait = (kind, seat) =>
  s(
    "svg.tx-art.tx-portrait",
    { class: seatClass(seat), viewBox: "-52 -56 104 96", "aria-hidden": true },
    drawFigure(kind),
  );

/**
 * Which way each seat's troops look: towards the other's.
 * @param {Piece[]} troops
 */
export function facings(troops) {
  const [first, second] = [0, 1].map((seat) => {
    const own = troops.filter((troop) => troop.seat === seat);
    return own.reduce((sum, troop) => sum + troop.at.x, 0) / own.length;
  });
  return first > second ? [-1, 1] : [1, -1];
}
