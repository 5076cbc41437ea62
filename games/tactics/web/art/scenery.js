// What stands on the land: trees, peaks, grass and ripples. It is drawn only for the cells in sight.

import { s } from "warren/kit.js";
import { CELL } from "../ground.js";
import { noise } from "./outline.js";
import { shape } from "./terrain.js";

/** @import { Ground } from "../ground.js" */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box Columns and rows; right and bottom are outside. */
/** @typedef {(paint: string, d: string) => void} Brush */

/** In the order of painting. */
const PAINTS = [
  "ripple",
  "tuft",
  "flower",
  "shade",
  "trunk",
  "leaf",
  "leaf-lit",
  "rock",
  "rock-lit",
  "snow",
  "snow-lit",
];

/**
 * @param {Ground} ground
 * @param {Box} [box]
 */
export function drawScenery(ground, box = { left: 0, top: 0, right: ground.width, bottom: ground.height }) {
  const group = s("g", {});
  for (let row = box.top; row < box.bottom; row++) {
    // A row has a back and a front, and each has one path for each paint.
    /** @type {Record<string, string>[]} */
    const depths = [{}, {}];
    const [back, front] = depths.map((
      paths,
    ) => /** @type {Brush} */ ((paint, d) => paths[paint] = (paths[paint] ?? "") + d));
    for (let column = box.left; column < box.right; column++) plant(ground, column, row, back, front);
    for (const paths of depths) {
      group.append(...PAINTS.filter((paint) => paths[paint]).map((paint) => shape(paint, paths[paint])));
    }
  }
  return group;
}

/**
 * @param {Ground} ground
 * @param {number} column
 * @param {number} row
 * @param {Brush} back
 * @param {Brush} front
 */
function plant(ground, column, row, back, front) {
  let salt = 2;
  /** @type {(low: number, high: number) => number} */
  const any = (low, high) => Math.round(low + noise(column, row, salt++) * (high - low));
  const [x, y] = [column * CELL, row * CELL];
  const terrain = ground.terrain(column, row);
  const joined = ground.terrain(column + 1, row) === terrain;
  if (terrain === "water" && any(0, 9) < 6) {
    back("ripple", `M${x + any(24, 40)} ${y + any(38, 70)}q9 7 18 0q9 7 18 0`);
  } else if (terrain === "grass") {
    const growth = any(0, 11);
    const spot = () => `M${x + any(24, 70)} ${y + any(30, 76)}`;
    if (growth < 6) back("tuft", `${spot()}l-4-8m9 8v-11m5 11l4-8`);
    if (growth > 9) back("flower", `${spot()}h0m11 5h0m-4-13h0`);
  } else if (terrain === "forest") {
    const tree = any(0, 9) < 6 ? pine : oak;
    tree(back, x + any(25, 31), y + any(52, 58), any(44, 50));
    tree(back, x + any(69, 75), y + any(50, 60), any(42, 52));
    tree(front, x + any(44, 56), y + any(86, 90), any(52, 58));
    if (joined) pine(front, x + CELL, y + any(82, 88), any(42, 48));
  } else if (terrain === "mountain") {
    const lean = any(0, 1) ? 1 : -1;
    if (joined) peak(back, x + CELL, y + 72, 44, any(50, 62), true);
    peak(back, x + 50 + 21 * lean, y + 76, 27, any(38, 46), false);
    peak(front, x + 50 - 6 * lean, y + 88, 41, any(70, 80), true);
  }
}

/** @typedef {(brush: Brush, x: number, y: number, height: number) => void} Tree Drawn from its foot. */

/** @type {(x: number, y: number, across: number, down?: number) => string} */
const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 1 ${2 * across} 0a${across} ${down} 0 1 1 ${-2 * across} 0`;

/** @type {Tree} */
function trunk(brush, x, y, height) {
  brush("shade", oval(x + 4, y - 1, Math.round(height * 0.36), 6));
  brush("trunk", `M${x - 3} ${y}v-14h6v14z`);
}

/** @type {Tree} */
function pine(brush, x, y, height) {
  trunk(brush, x, y, height);
  for (const [foot, tip, spread] of [[0.16, 0.68, 0.4], [0.4, 0.86, 0.31], [0.62, 1.04, 0.21]]) {
    const [low, high, half] = [foot, tip, spread].map((share) => Math.round(share * height));
    brush("leaf", `M${x} ${y - high}L${x + half} ${y - low}H${x - half}z`);
    brush("leaf-lit", `M${x} ${y - high}L${x - 2} ${y - low - 3}H${x - half + 2}z`);
  }
}

/** @type {Tree} */
function oak(brush, x, y, height) {
  trunk(brush, x, y, height);
  const unit = Math.round(height / 5);
  const crown = y - 3 * unit;
  brush(
    "leaf",
    oval(x, crown - 4, unit + 5) + oval(x - unit + 1, crown + 7, unit + 2) + oval(x + unit - 1, crown + 7, unit + 2),
  );
  brush("leaf-lit", oval(x - 3, crown - 7, unit) + oval(x - unit, crown + 4, unit - 3));
}

/**
 * @param {Brush} brush
 * @param {number} x
 * @param {number} y The middle of its foot.
 * @param {number} half Half its width.
 * @param {number} height
 * @param {boolean} snowy
 */
function peak(brush, x, y, half, height, snowy) {
  /** @type {(...points: number[][]) => string} */
  const face = (...points) =>
    `M${points.map(([dx, up]) => `${Math.round(x + dx * half)} ${Math.round(y - up * height)}`).join("L")}z`;
  brush("shade", oval(x + 4, y - 1, half + 3, 7));
  brush("rock", face([0, 1], [0.38, 0.64], [0.56, 0.54], [1, 0], [0.1, -0.05], [-1, 0], [-0.36, 0.62]));
  brush("rock-lit", face([0, 1], [-0.06, 0.62], [0.14, 0.36], [-0.04, 0.18], [0.1, -0.05], [-1, 0], [-0.36, 0.62]));
  if (snowy) {
    brush("snow", face([0, 1], [0.38, 0.64], [0.2, 0.68], [0.1, 0.56], [-0.06, 0.66]));
    brush("snow-lit", face([0, 1], [-0.06, 0.66], [-0.2, 0.54], [-0.24, 0.66], [-0.36, 0.62]));
  }
}
