// The lie of the land: coasts, roads and bridges, a few paths for a map of any size.

import { s, uniqueId } from "warren/kit.js";
import { CELL } from "../ground.js";
import { outline } from "./outline.js";

/** @import { Ground } from "../ground.js" */
/** @import { Corner } from "./outline.js" */

/** How far the edge of the board shows below the map. */
export const SLAB_DEPTH = 16;

const HALF = CELL / 2;
const STEPS = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/**
 * @param {string} paint
 * @param {string} d
 */
export function shape(paint, d) {
  return s("path", { class: `tx-${paint}`, d });
}

/** @param {Ground} ground */
export function drawTerrain(ground) {
  const { width, height } = ground;
  /** Cells beyond the edge copy the nearest, so that shapes run off the map. */
  const where = (/** @type {(column: number, row: number) => boolean} */ test, margin = 1) => {
    /** @type {Corner[]} */
    const cells = [];
    for (let row = -margin; row < height + margin; row++) {
      for (let column = -margin; column < width + margin; column++) {
        const near = [Math.min(Math.max(column, 0), width - 1), Math.min(Math.max(row, 0), height - 1)];
        if (test(near[0], near[1])) cells.push([column, row]);
      }
    }
    return cells;
  };
  /** @type {(terrain: string) => (column: number, row: number) => boolean} */
  const is = (terrain) => (column, row) => ground.terrain(column, row) === terrain;
  /** @type {(column: number, row: number) => boolean} */
  const wet = (column, row) => is("water")(column, row) || span(ground, column, row) !== undefined;
  /** A hole takes after its neighbours, so that no shore is drawn along it. @type {typeof wet} */
  const dry = (column, row) =>
    ground.terrain(column, row) ? !wet(column, row) : !STEPS.some(([dx, dy]) => wet(column + dx, row + dy));

  const cells = where((column, row) => ground.terrain(column, row) !== undefined, 0);
  const slab = outline(cells, 14);
  const land = outline(where(dry), 44, 7);
  const [clip, chequer] = [uniqueId(), uniqueId()];
  const tile = { id: chequer, width: 2, height: 2, patternUnits: "userSpaceOnUse", patternTransform: `scale(${CELL})` };
  return s(
    "g",
    {},
    s("clipPath", { id: clip }, s("path", { d: slab })),
    s("path.tx-slab", { d: slab, transform: `translate(0 ${SLAB_DEPTH})` }),
    s(
      "g",
      { "clip-path": `url(#${clip})` },
      shape("water", slab),
      ...["shallows", "foam", "cliff", "land"].map((paint) => shape(paint, land)),
      shape("thicket", outline(where(is("forest")), 50, 9)),
      shape("scree", outline(where(is("mountain")), 50, 9)),
      ...drawRoads(ground, where(is("road"), 0)),
    ),
    s("pattern", tile, shape("chequer", "M1 0h1v1H0v1h1z")),
    s("path", { d: slab, fill: `url(#${chequer})` }),
  );
}

/**
 * Which way a bridge runs, if the cell is a road between two waters.
 * @param {Ground} ground
 * @param {number} column
 * @param {number} row
 */
function span(ground, column, row) {
  if (ground.terrain(column, row) !== "road") return undefined;
  const water = STEPS.map(([dx, dy]) => ground.terrain(column + dx, row + dy) === "water");
  return water[1] && water[3] ? "across" : water[0] && water[2] ? "down" : undefined;
}

/**
 * @param {Ground} ground
 * @param {Corner[]} cells
 */
function drawRoads(ground, cells) {
  /** @type {(column: number, row: number) => boolean} */
  const road = (column, row) => ground.terrain(column, row) === "road";
  /** Whether the cell is the top left of four roads, which are paved as one square. @type {typeof road} */
  const block = (column, row) =>
    road(column, row) && road(column + 1, row) && road(column, row + 1) && road(column + 1, row + 1);
  let [lanes, squares, dashes, shadows, decks, planks, rails] = ["", "", "", "", "", "", ""];
  for (const [column, row] of cells) {
    const [x, y] = [column * CELL + HALF, row * CELL + HALF];
    const exits = STEPS.filter(([dx, dy]) => road(column + dx, row + dy));
    const [first] = exits;
    // A dead end at the edge of the map leads off it.
    if (exits.length === 1 && !ground.terrain(column - first[0], row - first[1])) exits.push([-first[0], -first[1]]);
    const ends = exits.map(([dx, dy]) => `${x + dx * HALF} ${y + dy * HALF}`);
    const paved = [[0, 0], [1, 0], [0, 1], [1, 1]].some(([dx, dy]) => block(column - dx, row - dy));
    if (ends.length === 2 && !paved) {
      lanes += `M${ends[0]}Q${x} ${y} ${ends[1]}`;
      dashes += `M${ends[0]}Q${x} ${y} ${ends[1]}`;
    } else {
      lanes += `M${x} ${y}h0${ends.map((end) => `M${x} ${y}L${end}`).join("")}`;
    }
    if (block(column, row)) squares += `M${x} ${y}h${CELL}v${CELL}h${-CELL}z`;

    const way = span(ground, column, row);
    if (way) {
      /** @type {(along: number, aside: number) => string} */
      const at = (along, aside) => way === "across" ? `${x + along} ${y + aside}` : `${x + aside} ${y + along}`;
      shadows += `M${at(-HALF, 0)}L${at(HALF, 0)}`;
      decks += `M${at(-HALF - 10, 0)}L${at(HALF + 10, 0)}`;
      for (let along = -HALF; along <= HALF; along += 12.5) planks += `M${at(along, -30)}L${at(along, 30)}`;
      for (const aside of [-32, 32]) rails += `M${at(-HALF - 12, aside)}L${at(HALF + 12, aside)}`;
    }
  }
  const paths = { verge: lanes, lane: lanes, paving: squares, dashes, underpass: shadows, deck: decks, planks, rails };
  return Object.entries(paths).map(([paint, d]) => shape(paint, d));
}
