// Reading a view: zones, camps, and counts of people and resources, in which absent means none.

/** @import { CampView, Goods, Grid, Kind, Numbers, People, Resource, Sight, View } from "./castles.d.ts" */

/** @type {Kind[]} */
export const KINDS = ["commoner", "worker", "attacker", "defender"];
/** @type {Resource[]} */
export const RESOURCES = ["wood", "gold", "iron"];
export const DIRECTIONS = { north: [0, -1], west: [-1, 0], south: [0, 1], east: [1, 0] };

/** @typedef {keyof typeof DIRECTIONS} Direction */

/** The server always sends every number. @param {{ numbers: Numbers }} holder */
export const numbersOf = ({ numbers }) => /** @type {Required<Numbers>} */ (numbers);

/** @param {People | Goods | undefined} counts */
export const total = (counts) => Object.values(counts ?? {}).reduce((sum, count) => sum + count, 0);

/**
 * Combines two counts, sort by sort.
 * @template {People | Goods} Counts
 * @param {Counts} one
 * @param {Counts} other
 * @param {(one: number, other: number) => number} combine
 * @returns {Counts}
 */
export function zip(one, other, combine) {
  const count = (/** @type {Counts} */ counts, /** @type {string} */ sort) => Number(Reflect.get(counts, sort) ?? 0);
  const pairs = Object.keys({ ...one, ...other }).map((sort) => [sort, combine(count(one, sort), count(other, sort))]);
  return Object.fromEntries(pairs.filter(([, count]) => Number(count) > 0));
}

/** @type {<Counts extends People | Goods>(one: Counts, other: Counts) => Counts} */
export const plus = (one, other) => zip(one, other, (a, b) => a + b);
/** @type {typeof plus} */
export const minus = (one, other) => zip(one, other, (a, b) => a - b);
/** @type {typeof plus} */
export const least = (one, other) => zip(one, other, Math.min);

/** @param {Sight | undefined} sight */
export const camps = (sight) => sight?.holder ? [sight.holder, ...sight.rivals ?? []] : [];

/**
 * @param {View} view
 * @param {number} zone
 * @param {number | null} seat
 */
export const campOf = (view, zone, seat) => camps(view.zones[zone]).find((camp) => camp.seat === seat);

/** Those with no orders yet. @param {CampView} camp */
export const staying = ({ people, command }) =>
  (command?.marches ?? []).reduce((left, march) => minus(left, march.people), people);

/**
 * @param {View} view
 * @param {number | null} seat
 */
export const zonesOf = (view, seat) => Object.keys(view.zones).map(Number).filter((zone) => campOf(view, zone, seat));

/**
 * @param {Grid} grid
 * @param {number} zone
 */
export const place = ({ columns }, zone) => ({ x: zone % columns, y: Math.floor(zone / columns) });

/**
 * A1 is in the north-west, as in the report.
 * @param {Grid} grid
 * @param {number} zone
 */
export function zoneName(grid, zone) {
  const { x, y } = place(grid, zone);
  return `${String.fromCharCode(65 + x)}${y + 1}`;
}

/**
 * The next zone in a direction, or null at the edge.
 * @param {Grid} grid
 * @param {number} zone
 * @param {Direction} direction
 */
export function beside(grid, zone, direction) {
  const [from, [east, south]] = [place(grid, zone), DIRECTIONS[direction]];
  const [x, y] = [from.x + east, from.y + south];
  return x >= 0 && x < grid.columns && y >= 0 && y < grid.rows ? y * grid.columns + x : null;
}
