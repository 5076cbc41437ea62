// A battlefield in the making. It is plain data and is never changed in place, so it can be stored and gone back to.

/** @import { Extent, Position, Recruit, Sheet } from "../tactics.d.ts" */
import { BY_LEVEL, same } from "../ground.js";

/**
 * @typedef {object} Draft
 * @property {string} name
 * @property {Extent} extent
 * @property {Record<number, string[]>} layers Those that have a cell, by number, each as a sheet's rows over `extent`.
 * @property {Recruit[][]} armies In seat order, each in the order of its file.
 */

/** @typedef {{ layer: number, at: Position, mark: string }} Cell Its mark is its character in a sheet. */

export const HOLE = ".";
const GRASS = BY_LEVEL.indexOf("grass");

/** @param {Extent} extent */
export const sizeOf = ({ min, max }) => ({ width: max.x - min.x + 1, height: max.y - min.y + 1 });

/**
 * Every position in a box, by row.
 * @param {Extent} extent
 */
export function positions(extent) {
  const [{ width, height }, { x, y }] = [sizeOf(extent), extent.min];
  return Array.from({ length: width * height }, (_, n) => ({ x: x + n % width, y: y + Math.floor(n / width) }));
}

/** @param {Draft} draft */
export const layersOf = (draft) => Object.keys(draft.layers).map(Number);

/**
 * @param {Draft} draft
 * @param {number} layer
 * @param {Position} at
 */
export const markAt = ({ layers, extent: { min } }, layer, at) => layers[layer]?.[at.y - min.y]?.[at.x - min.x] ?? HOLE;

/**
 * @param {[number, Sheet][]} sheets Each with its layer.
 * @returns {Cell[]}
 */
const cellsIn = (sheets) =>
  sheets.flatMap(([layer, { extent: { min }, rows }]) =>
    rows.flatMap((row, y) =>
      [...row].flatMap((mark, x) => mark === HOLE ? [] : { layer, at: { x: min.x + x, y: min.y + y }, mark })
    )
  );

/**
 * Lowest layer first, then by row.
 * @param {Draft} draft
 */
export const cellsOf = (draft) =>
  cellsIn(layersOf(draft).map((layer) => [layer, { extent: draft.extent, rows: draft.layers[layer] }]));

/**
 * Writes cells, leaving out any beyond the draft's extent.
 * @param {Draft} draft
 * @param {Cell[]} cells
 * @returns {Draft}
 */
export function withCells(draft, cells) {
  const [{ width, height }, { min }] = [sizeOf(draft.extent), draft.extent];
  /** @type {Record<number, string[][]>} */
  const grids = {};
  for (const { layer, at, mark } of cells) {
    grids[layer] ??= Array.from({ length: height }, (_, y) => [...draft.layers[layer]?.[y] ?? HOLE.repeat(width)]);
    const row = grids[layer][at.y - min.y];
    if (row?.[at.x - min.x]) row[at.x - min.x] = mark;
  }
  const written = Object.entries(grids).map(([layer, grid]) => [layer, grid.map((row) => row.join(""))]);
  /** @type {[string, string[]][]} */
  const layers = Object.entries({ ...draft.layers, ...Object.fromEntries(written) });
  return { ...draft, layers: Object.fromEntries(layers.filter(([, rows]) => rows.some((row) => /\d/.test(row)))) };
}

/**
 * @param {string} name
 * @param {Extent} extent
 * @param {[number, Sheet][]} sheets
 * @param {Recruit[][]} armies
 */
export const assemble = (name, extent, sheets, armies) =>
  withCells({ name, extent, layers: {}, armies }, cellsIn(sheets));

/**
 * A draft with each terrain of a sheet on its own layer.
 * @param {string} name
 * @param {Sheet} sheet
 * @param {Recruit[][]} armies
 */
export function fromSheet(name, sheet, armies) {
  const cells = cellsIn([[0, sheet]]).map((cell) => ({ ...cell, layer: Number(cell.mark) }));
  return withCells({ name, extent: sheet.extent, layers: {}, armies }, cells);
}

/** @param {string} name */
export function blank(name) {
  const extent = { min: { x: 1, y: 1 }, max: { x: 15, y: 10 } };
  const { width, height } = sizeOf(extent);
  return fromSheet(name, { extent, rows: Array(height).fill(`${GRASS}`.repeat(width)) }, [[], []]);
}

/**
 * Moves the right and bottom edges. New ground is grass, and troops that are left outside are not lost.
 * @param {Draft} draft
 * @param {{ width: number, height: number }} size
 */
export function resized(draft, { width, height }) {
  const { min, max } = draft.extent;
  const extent = { min, max: { x: min.x + width - 1, y: min.y + height - 1 } };
  const added = positions(extent).filter(({ x, y }) => x > max.x || y > max.y);
  const meadow = added.map((at) => ({ layer: GRASS, at, mark: `${GRASS}` }));
  return withCells({ ...draft, extent, layers: {} }, [...cellsOf(draft), ...meadow]);
}

/**
 * What shows of some layers, given lowest first.
 * @param {Draft} draft
 * @param {number[]} layers
 * @returns {Sheet}
 */
export function sheetOf(draft, layers = layersOf(draft)) {
  const { width, height } = sizeOf(draft.extent);
  const rows = Array.from({ length: height }, (_, y) => {
    const stack = layers.flatMap((layer) => draft.layers[layer]?.[y] ?? []);
    return Array.from({ length: width }, (_, x) => stack.findLast((row) => row[x] !== HOLE)?.[x] ?? HOLE).join("");
  });
  return { extent: draft.extent, rows };
}

/**
 * @param {Draft} draft
 * @param {Position} at
 */
export function troopAt({ armies }, at) {
  return armies.flatMap((army, seat) => army.filter((troop) => same(troop, at)).map((troop) => ({ seat, troop }))).at(
    0,
  );
}

/**
 * @param {Draft} draft
 * @param {(army: Recruit[], seat: number) => Recruit[]} change
 * @returns {Draft}
 */
export const withArmies = (draft, change) => ({ ...draft, armies: draft.armies.map(change) });
