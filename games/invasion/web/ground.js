// The part of the map that never changes: coasts and sea lanes from a chart, or a network from coordinates.

/** @import { Box } from "warren/kit.js" */
/** @import { Board, Chart, Point } from "./invasion.d.ts" */
import { s, t } from "warren/kit.js";
import { hueOf } from "./common.js";
import { outlines } from "./outlines.js";

/**
 * @typedef {object} Ground
 * @property {Box} bounds
 * @property {SVGElement} under What lies beneath the territories.
 * @property {SVGElement} over What lies between the territories and their armies.
 * @property {string[]} shapes The outline of each territory.
 */

/** How near a border may pass to a territory that it does not join, before it bends. */
const CLEARANCE = 30;
/** Bending compares each border with every territory, so larger boards keep straight lines. */
const MAX_BENT = 200;

/** @type {(board: Board) => Ground} */
export const ground = (board) => board.chart ? charted(board, board.chart) : networked(board);

/**
 * Each border once. A one-way border leads from `a` to `b`.
 * @param {Board} board
 */
function borders({ territories }) {
  return territories.flatMap(({ neighbours }, a) =>
    neighbours.map((b) => ({ a, b, oneWay: !territories[b].neighbours.includes(a) })).filter(({ b, oneWay }) =>
      oneWay || a < b
    )
  );
}

/** @type {(board: Board, chart: Chart) => Ground} */
function charted(board, chart) {
  const mesh = outlines(chart);
  const coast = mesh.around(() => true, 1);
  const regions = board.regions.map((_, region) => mesh.around((id) => board.territories[id].region === region));
  const lanes = borders(board).filter(({ a, b }) => !mesh.touch(a, b)).map(({ a, b }) =>
    lane(mesh.shore(a), mesh.shore(b))
  );
  const [width, height] = [(chart.rows[0].length + 0.5) * chart.cell, chart.rows.length * chart.cell * Math.sqrt(0.75)];
  return {
    bounds: { x: 0, y: 0, width, height },
    shapes: board.territories.map((_, id) => mesh.around((other) => other === id)),
    under: s(
      "g",
      [44, 24].map((reach) => s("path.shallows", { d: coast, "stroke-width": reach })),
      regions.map((d, region) => s("path.region-rim", { d, style: { "--hue": hueOf(region) } })),
    ),
    over: s(
      "g",
      regions.map((d) => s("path.region-line", { d })),
      lanes,
      board.regions.map(({ name, bonus }, region) =>
        s(
          "text.caption",
          { ...chart.captions[region], style: { "--hue": hueOf(region) } },
          t("invasion.region", { name, bonus }),
        )
      ),
    ),
  };
}

/**
 * The shortest crossing between two shores.
 * @param {[number, number][]} near
 * @param {[number, number][]} far
 */
function lane(near, far) {
  const crossings = near.flatMap(([x1, y1]) =>
    far.map(([x2, y2]) => ({ x1, y1, x2, y2, length: Math.hypot(x2 - x1, y2 - y1) }))
  );
  if (!crossings.length) return null;
  const { x1, y1, x2, y2 } = crossings.reduce((best, it) => it.length < best.length ? it : best);
  const bow = bowed({ x: x1, y: y1 }, { x: x2, y: y2 }, 0.18);
  return s(
    "g.lane",
    s("path", { d: `M${x1} ${y1}Q${bow.x} ${bow.y} ${x2} ${y2}` }),
    s("circle", { cx: x1, cy: y1, r: 4.5 }),
    s("circle", { cx: x2, cy: y2, r: 4.5 }),
  );
}

/**
 * The control point of a curve from `a` to `b` that bows out by a share of its length.
 * @type {(a: Point, b: Point, share: number) => Point}
 */
export const bowed = (a, b, share) => ({
  x: (a.x + b.x) / 2 + (b.y - a.y) * share,
  y: (a.y + b.y) / 2 - (b.x - a.x) * share,
});

/**
 * A point of a quadratic curve, and the curve's heading there in degrees.
 * @param {Point} a
 * @param {Point} bow
 * @param {Point} b
 * @param {number} share
 */
export function along(a, bow, b, share) {
  /** @type {(p: Point, q: Point) => Point} */
  const mix = (p, q) => ({ x: p.x + (q.x - p.x) * share, y: p.y + (q.y - p.y) * share });
  const [p, q] = [mix(a, bow), mix(bow, b)];
  return { ...mix(p, q), heading: Math.atan2(q.y - p.y, q.x - p.x) * 180 / Math.PI };
}

/** @type {(board: Board) => Ground} */
function networked(board) {
  const spots = board.territories.map(({ at }) => at);
  const [xs, ys] = [spots.map(({ x }) => x), spots.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - 70, Math.min(...ys) - 50];
  const bounds = { x, y, width: Math.max(...xs) + 70 - x, height: Math.max(...ys) + 76 - y };
  const lands = board.regions.map(() => "");
  board.territories.forEach(({ at, region }) => lands[region] += `M${at.x - 12} ${at.y + 8}h24`);
  const links = borders(board).map(({ a, b, oneWay }) => {
    const [from, to] = [board.territories[a], board.territories[b]];
    if (wraps(from.at, to.at, bounds)) return aroundTheWorld(from.at, to.at, oneWay, bounds);
    const bow = bowed(from.at, to.at, spots.length > MAX_BENT ? 0 : clearestBow(from.at, to.at, spots));
    const d = `M${from.at.x} ${from.at.y}Q${bow.x} ${bow.y} ${to.at.x} ${to.at.y}`;
    if (from.region === to.region) lands[from.region] += d;
    const middle = along(from.at, bow, to.at, 0.5);
    return s(
      "g.link",
      { class: [from.region !== to.region && "between"] },
      s("path", { d }),
      oneWay && arrowhead(middle),
    );
  });
  return {
    bounds,
    shapes: spots.map(({ x, y }) => `M${x - 16} ${y - 21}h32a21 21 0 0 1 0 42h-32a21 21 0 0 1 0-42z`),
    under: s(
      "g",
      s("path.shallows", { d: lands.join(""), "stroke-width": 96 }),
      ["region-shore", "region-land"].map((part) =>
        lands.map((d, region) => s("path", { class: part, d, style: { "--hue": hueOf(region) } }))
      ),
      links,
    ),
    over: s("g"),
  };
}

/** @param {Point & { heading: number }} tip */
export const arrowhead = ({ x, y, heading }) =>
  s("path.arrowhead", { d: "M9 0L-8 8L-4 0L-8-8z", transform: `translate(${x} ${y}) rotate(${heading}) scale(1.25)` });

/**
 * Whether a border joins the two far sides of the map.
 * @type {(a: Point, b: Point, bounds: Box) => boolean}
 */
const wraps = (a, b, { width }) => width > 700 && Math.abs(a.x - b.x) > width * 0.76;

/**
 * A border that leaves by one side of the map and comes back by the other.
 * @type {(from: Point, to: Point, oneWay: boolean, bounds: Box) => SVGElement}
 */
function aroundTheWorld(from, to, oneWay, { x, width }) {
  const [exit, entry] = from.x < to.x ? [x, x + width] : [x + width, x];
  const y = (from.y + to.y) / 2;
  const out = from.x < to.x ? 180 : 0;
  return s(
    "g.link.between",
    s("path", { d: `M${from.x} ${from.y}L${exit} ${y}M${entry} ${y}L${to.x} ${to.y}` }),
    arrowhead({ x: exit, y, heading: out }),
    arrowhead({ x: entry, y, heading: oneWay ? out : 180 - out }),
  );
}

/**
 * The gentlest bow that keeps a border clear of other territories, or else the one that comes nearest to it.
 * @type {(a: Point, b: Point, spots: Point[]) => number}
 */
function clearestBow(a, b, spots) {
  const others = spots.filter((spot) => spot !== a && spot !== b);
  const steps = Math.min(40, Math.ceil(Math.hypot(b.x - a.x, b.y - a.y) / 20));
  let best = { share: 0, room: -1 };
  for (const share of [0, 0.15, -0.15, 0.3, -0.3, 0.45, -0.45]) {
    const course = Array.from({ length: steps }, (_, step) => along(a, bowed(a, b, share), b, (step + 0.5) / steps));
    const room = Math.min(
      ...course.flatMap(({ x, y }) => others.map((spot) => Math.hypot((spot.x - x) / 1.3, spot.y - y))),
    );
    if (room > best.room) best = { share, room };
    if (room >= CLEARANCE) break;
  }
  return best.share;
}
