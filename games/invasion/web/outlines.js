// Turns a chart's hexagons into coastlines. Every outline is cut from one smoothed and roughened mesh, so shapes that
// touch on the chart share their border exactly, and no others meet.

/** @import { Chart } from "./invasion.d.ts" */
/** @typedef {[number, number]} Spot */

/** A hexagon's corners, clockwise from the top, in half widths and half sides. */
const CORNERS = [[0, -2], [1, -1], [1, 1], [0, 2], [-1, 1], [-1, -1]];
/** The points drawn along each side of a hexagon. */
const DETAIL = 4;
/** The wavelength and the height of each ripple, in cells. */
const RIPPLES = [[3.1, 0.34], [1.1, 0.25], [0.42, 0.12]];

/** @param {Chart} chart */
export function outlines(chart) {
  const sides = boundaries(chart);
  const corners = smoothed(sides, chart.cell);
  /** @param {number} key */
  const at = (key) => corners.get(key) ?? [0, 0];

  /**
   * @param {Side} side
   * @param {number} detail
   */
  function points(side, detail) {
    const [[ax, ay], [bx, by]] = [at(side.from), at(side.to)];
    const step = (/** @type {number} */ i) =>
      roughen(ax + (bx - ax) * i / detail, ay + (by - ay) * i / detail, chart.cell);
    return Array.from({ length: detail }, (_, i) => step(i));
  }

  return {
    /**
     * The SVG path around a set of territories.
     * @param {(territory: number) => boolean} inside
     * @param {number} [detail] Fewer points are much quicker to stroke widely.
     */
    around(inside, detail = DETAIL) {
      const edge = sides.filter((side) => inside(side.own) && (side.other < 0 || !inside(side.other)));
      const left = new Map(edge.map((side) => [side.from, side]));
      let path = "";
      for (const first of left.values()) {
        const loop = [];
        for (let side = left.get(first.from); side; side = left.get(side.to)) {
          left.delete(side.from);
          loop.push(...points(side, detail).map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`));
        }
        path += `M${loop.join("L")}Z`;
      }
      return path;
    },
    /** @type {(a: number, b: number) => boolean} */
    touch: (a, b) => sides.some((side) => side.own === a && side.other === b),
    /** @type {(territory: number) => Spot[]} Points along a territory's coast. */
    shore: (territory) =>
      sides.filter((side) => side.own === territory && side.other < 0).map((side) => points(side, 1)[0]),
  };
}

/**
 * A side of a territory's cell, clockwise, with another territory or the sea (-1) beyond it.
 * @typedef {{ from: number, to: number, own: number, other: number }} Side
 */

/** Corners are keyed by their row and column on a grid this wide. */
const STRIDE = 1000;

/** @param {Chart} chart */
function boundaries({ rows, marks }) {
  /** @type {(column: number, row: number) => number} */
  const owner = (column, row) => marks.indexOf(rows[row]?.[column] ?? ".");
  /** @type {Side[]} */
  const sides = [];
  rows.forEach((cells, row) => {
    const odd = row % 2;
    const beyond = [[odd, -1], [1, 0], [odd, 1], [odd - 1, 1], [-1, 0], [odd - 1, -1]];
    for (let column = 0; column < cells.length; column++) {
      const own = owner(column, row);
      const keys = CORNERS.map(([x, y]) => (3 * row + 2 + y) * STRIDE + 2 * column + 1 + odd + x);
      beyond.forEach(([x, y], i) => {
        const other = owner(column + x, row + y);
        if (own >= 0 && other !== own) sides.push({ from: keys[i], to: keys[(i + 1) % 6], own, other });
      });
    }
  });
  return sides;
}

/**
 * Each corner's place, drawn towards its neighbours along the boundary until the hexagons no longer show.
 * @param {Side[]} sides
 * @param {number} cell
 */
function smoothed(sides, cell) {
  /** @type {Map<number, Set<number>>} */
  const beside = new Map();
  for (const { from, to } of sides) {
    beside.set(from, (beside.get(from) ?? new Set()).add(to));
    beside.set(to, (beside.get(to) ?? new Set()).add(from));
  }
  /** @type {(key: number) => Spot} */
  const onGrid = (key) => [key % STRIDE * cell / 2, (Math.floor(key / STRIDE) - 0.5) * cell / Math.sqrt(12)];
  /** @type {(key: number, place: (key: number) => Spot) => Spot} */
  const eased = (key, place) => {
    const others = [...beside.get(key) ?? []].map(place);
    const mix = (/** @type {number} */ axis) =>
      (place(key)[axis] + others.reduce((sum, spot) => sum + spot[axis], 0) / others.length) / 2;
    return [mix(0), mix(1)];
  };
  return new Map([...beside.keys()].map((key) => [key, eased(key, (near) => eased(near, onGrid))]));
}

/**
 * Moves a point by an amount that depends only on where it is.
 * @type {(x: number, y: number, cell: number) => Spot}
 */
function roughen(x, y, cell) {
  /** @param {number} shift */
  const ripple = (shift) =>
    cell *
    RIPPLES.reduce((sum, [length, height]) => sum + height * noise(x / cell / length + shift, y / cell / length), 0);
  return [x + ripple(0), y + ripple(71.3)];
}

/**
 * Smooth noise from -1 to 1.
 * @type {(x: number, y: number) => number}
 */
function noise(x, y) {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  /** @type {(i: number, j: number) => number} */
  const corner = (i, j) => {
    const hash = Math.imul(column + i, 374761393) ^ Math.imul(row + j, 668265263);
    return Math.imul(hash ^ hash >>> 13, 1274126177) / 2 ** 31;
  };
  /** @type {(a: number, b: number, t: number) => number} */
  const blend = (a, b, t) => a + (b - a) * t * t * (3 - 2 * t);
  return blend(blend(corner(0, 0), corner(1, 0), x - column), blend(corner(0, 1), corner(1, 1), x - column), y - row);
}
