// What a press or a drag does to a draft.

/** @import { Extent, Kind, Position, Terrain } from "../tactics.d.ts" */
/** @import { Draft } from "./draft.js" */
import { BY_LEVEL, Ground, nameOf, same } from "../ground.js";
import { HOLE, layersOf, markAt, positions, sheetOf, troopAt, withArmies, withCells } from "./draft.js";

export const TOOLS = /** @type {const} */ (["brush", "box", "fill", "pan"]);
export const MIRRORS = /** @type {const} */ (["none", "across", "down", "turn"]);

/** @typedef {typeof MIRRORS[number]} Mirror */
/** @typedef {{ terrain: Terrain | null } | { kind: Kind | null }} Ink Null takes away. */

/**
 * The chosen tool, and how it paints.
 * @typedef {object} ToolSettings
 * @property {typeof TOOLS[number]} tool
 * @property {Ink} ink
 * @property {number} seat
 * @property {number | null} layer Null puts each terrain on the layer of its level.
 * @property {boolean} alone Whether to hide the other layers.
 * @property {Mirror} mirror
 */

/**
 * @param {Draft} draft
 * @param {ToolSettings} toolSettings
 */
export const shownGround = (draft, { layer, alone }) =>
  new Ground(sheetOf(draft, alone && layer !== null ? [layer] : undefined));

/**
 * @param {Extent} extent
 * @param {Mirror} mirror
 * @param {Position} at
 */
export const reflect = ({ min, max }, mirror, { x, y }) => ({
  x: mirror === "across" || mirror === "turn" ? min.x + max.x - x : x,
  y: mirror === "down" || mirror === "turn" ? min.y + max.y - y : y,
});

/**
 * @param {Draft} draft As it was when the stroke began.
 * @param {ToolSettings} toolSettings
 * @param {Position[]} path The cells that the stroke has passed; at least one.
 * @returns {Draft}
 */
export function stroke(draft, toolSettings, path) {
  const { ink, seat, layer, mirror } = toolSettings;
  const image = (/** @type {Position} */ at) => reflect(draft.extent, mirror, at);
  if ("kind" in ink && ink.kind) {
    const [from, to] = [path[0], path[path.length - 1]];
    if (troopAt(draft, from) && !same(from, to)) {
      const moved = move(draft, from, to);
      const hasTwin = !same(from, image(from)) && troopAt(draft, image(from));
      return moved !== draft && hasTwin ? move(moved, image(from), image(to)) : moved;
    }
    const placed = place(draft, seat, ink.kind, to);
    return same(to, image(to)) ? placed : place(placed, 1 - seat, ink.kind, image(to));
  }
  const cells = covered(draft, toolSettings, path).flatMap((at) => mirror === "none" ? at : [at, image(at)]);
  if ("terrain" in ink) return paint(draft, cells, ink.terrain, layer);
  const cleared = new Set(cells.map(nameOf));
  return withArmies(draft, (army) => army.filter((troop) => !cleared.has(nameOf(troop))));
}

/**
 * @param {Draft} draft
 * @param {ToolSettings} toolSettings
 * @param {Position[]} path
 */
function covered(draft, toolSettings, path) {
  const [from, to] = [path[0], path[path.length - 1]];
  if (toolSettings.tool === "fill" && "terrain" in toolSettings.ink) return flood(shownGround(draft, toolSettings), to);
  if (toolSettings.tool !== "box") return path;
  const [min, max] = [Math.min, Math.max].map((pick) => ({ x: pick(from.x, to.x), y: pick(from.y, to.y) }));
  return positions({ min, max });
}

/**
 * The cells of one terrain that are joined to a cell.
 * @param {Ground} ground
 * @param {Position} start
 */
function flood(ground, start) {
  const terrain = ground.terrainAt(start);
  const found = new Map([[nameOf(start), start]]);
  for (const { x, y } of found.values()) {
    for (const at of [{ x: x + 1, y }, { x: x - 1, y }, { x, y: y + 1 }, { x, y: y - 1 }]) {
      if (ground.holds(at) && ground.terrainAt(at) === terrain) found.set(nameOf(at), at);
    }
  }
  return [...found.values()];
}

/**
 * The cells after `from` on the way to `to`, each beside the last, so that a quickly drawn road has no gaps.
 * @param {Position} from
 * @param {Position} to
 */
export function line(from, to) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.abs(dx) + Math.abs(dy);
  return Array.from({ length }, (_, index) => {
    const across = Math.round((index + 1) * Math.abs(dx) / length);
    return { x: from.x + across * Math.sign(dx), y: from.y + (index + 1 - across) * Math.sign(dy) };
  });
}

/**
 * With no layer chosen, whatever would hide the paint is cleared.
 * @param {Draft} draft
 * @param {Position[]} cells
 * @param {Terrain | null} terrain
 * @param {number | null} chosen
 */
function paint(draft, cells, terrain, chosen) {
  const level = terrain ? BY_LEVEL.indexOf(terrain) : -1;
  const above = chosen === null ? layersOf(draft).filter((layer) => layer > level) : [];
  const marks = above.map((layer) => ({ layer, mark: HOLE }));
  if (terrain || chosen !== null) marks.push({ layer: chosen ?? level, mark: terrain ? `${level}` : HOLE });
  return withCells(draft, marks.flatMap((mark) => cells.map((at) => ({ ...mark, at }))));
}

/**
 * A troop that takes a comrade's place keeps its id and its line. Any other gets the lowest free number.
 * @param {Draft} draft
 * @param {number} seat
 * @param {Kind} kind
 * @param {Position} at
 */
const place = (draft, seat, kind, at) =>
  withArmies(draft, (army, owner) => {
    if (owner !== seat) return army.filter((troop) => !same(troop, at));
    if (army.some((troop) => same(troop, at))) return army.map((troop) => same(troop, at) ? { ...troop, kind } : troop);
    const taken = new Set(army.map((troop) => troop.id));
    let id = 1;
    while (taken.has(id)) id++;
    return [...army, { id, kind, ...at }];
  });

/**
 * @param {Draft} draft
 * @param {Position} from
 * @param {Position} to
 */
function move(draft, from, to) {
  if (troopAt(draft, to)) return draft;
  const moving = troopAt(draft, from)?.troop;
  return withArmies(draft, (army) => army.map((troop) => troop === moving ? { ...troop, ...to } : troop));
}

/**
 * Copies the half where player 1 stands, or else the left or top one, over the other half, with the army.
 * @param {Draft} draft
 * @param {Mirror} mirror
 */
export function mirrored(draft, mirror) {
  const image = (/** @type {Position} */ at) => reflect(draft.extent, mirror, at);
  /** @type {(at: Position, axis: "x" | "y") => number} */
  const offset = (at, axis) => at[axis] - image(at)[axis];
  const [first] = draft.armies;
  /** @param {"x" | "y"} axis */
  const leaning = (axis) => ({ axis, pull: first.reduce((sum, troop) => sum + offset(troop, axis), 0) || -1 });
  const axes = [leaning("x"), leaning("y")].sort((a, b) => Math.abs(b.pull) - Math.abs(a.pull));
  const isFar = (/** @type {Position} */ at) =>
    (axes.map(({ axis, pull }) => offset(at, axis) * pull).find(Boolean) ?? 0) < 0;
  const far = positions(draft.extent).filter(isFar);
  const cells = layersOf(draft).flatMap((layer) =>
    far.map((at) => ({ layer, at, mark: markAt(draft, layer, image(at)) }))
  );
  const held = new Set(first.map(nameOf));
  const twins = first.map((troop) => ({ ...troop, ...image(troop) })).filter((twin) => !held.has(nameOf(twin)));
  return withArmies(withCells(draft, cells), (army, seat) => seat === 1 && first.length ? twins : army);
}
