// Paths around sets of cells, so that neighbours are drawn as one shape.

import { CELL } from "../ground.js";

/** @typedef {[column: number, row: number]} Corner */

/**
 * A number from 0 to 1 that looks random but is always the same for a cell.
 * @param {number} column
 * @param {number} row
 * @param {number} [salt]
 */
export function noise(column, row, salt = 0) {
  let mixed = Math.imul(column, 374761393) + Math.imul(row, 668265263) + Math.imul(salt + 1, 1274126177);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 1103515245);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

/**
 * The closed borders of some cells, each as the corners that it passes.
 * @param {Corner[]} cells
 */
function loops(cells) {
  /** @param {Corner} corner */
  const key = ([column, row]) => (row + 8) * 1024 + column + 8;
  const inside = new Set(cells.map(key));
  /** Edges by the corner that they leave, with the inside on their right. @type {Map<number, Corner[]>} */
  const edges = new Map();
  /** @type {(beyond: Corner, from: Corner, to: Corner) => void} */
  const edge = (beyond, from, to) => {
    if (!inside.has(key(beyond))) edges.set(key(from), [...edges.get(key(from)) ?? [], to]);
  };
  for (const [x, y] of cells) {
    edge([x, y - 1], [x, y], [x + 1, y]);
    edge([x + 1, y], [x + 1, y], [x + 1, y + 1]);
    edge([x, y + 1], [x + 1, y + 1], [x, y + 1]);
    edge([x - 1, y], [x, y + 1], [x, y]);
  }
  /** @type {Corner[][]} */
  const found = [];
  for (const leaving of edges.values()) {
    while (leaving.length > 0) {
      const loop = [];
      for (let next = leaving.pop(); next; next = edges.get(key(next))?.pop()) loop.push(next);
      found.push(loop);
    }
  }
  return found;
}

/**
 * Path data around some cells.
 * @param {Corner[]} cells
 * @param {number} radius Of the corners, up to half a cell.
 * @param {number} [wobble] How far the border may stray from the grid.
 */
export function outline(cells, radius, wobble = 0) {
  const share = radius / CELL;
  return loops(cells).map((loop) => {
    const points = loop.map(([x, y]) =>
      [x, y].map((value, axis) => value * CELL + (noise(x, y, axis) * 2 - 1) * wobble)
    );
    const curves = points.map(([x, y], index) => {
      /** @param {number[]} other */
      const towards = ([x2, y2]) => `${Math.round(x + (x2 - x) * share)} ${Math.round(y + (y2 - y) * share)}`;
      const [before, after] = [points[(index || points.length) - 1], points[(index + 1) % points.length]];
      return `${towards(before)}Q${Math.round(x)} ${Math.round(y)} ${towards(after)}`;
    });
    return `M${curves.join("L")}Z`;
  }).join("");
}
