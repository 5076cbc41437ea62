// The pictures: small signs for people and resources, and a zone's landscape on a 200×200 canvas.

/** @import { Goods, Kind, People, Resource, Sight } from "./castles.d.ts" */
import { emblemPath, h, s, seatClass } from "warren/kit.js";
import { camps, KINDS } from "./model.js";

/** Shapes on a 24×24 grid, each with the class that paints it. */
const SIGNS = {
  commoner: { solid: "M8 7a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 22c0-12 16-12 16 0z" },
  worker: { solid: "M2 20l11-11 2.5 2.5-11 11zM5 4c7-3 18 7 16 15c-3-6-9-12-16-15" },
  attacker: { solid: "M22 2l-1 6-9 8-4-4 8-9zM5 11l8 8-2 2-3-3-4 4-2-2 4-4-3-3z" },
  defender: { solid: "M12 2l9 3c0 9-2 13-9 17c-7-4-9-8-9-17z" },
  castle: { solid: "M3 22V4h4v3h3V4h4v3h3V4h4v18h-6v-5a3 3 0 0 0-6 0v5z" },
  battle: {
    solid:
      "M2 2l5 1 12 13 2-1 1 1-2 2 2 3-1 1-3-2-2 2-1-1 1-2L3 7zM22 2l-1 5L8 19l1 2-1 1-2-2-3 2-1-1 2-3-2-2 1-1 2 1L17 3z",
  },
  wood: { bark: "M4 11l12-7a5 6 0 0 1 6 9l-12 8z", grain: "M2 16a5 5.5 0 1 0 10 0a5 5.5 0 1 0-10 0" },
  gold: { gold: "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0", glint: "M12 6l2 4 4 2-4 2-2 4-2-4-4-2 4-2z" },
  iron: { iron: "M1 19l4-8 13-5 3 1 2 7-15 7z", sheen: "M5 11l11-5 5 1-12 6z" },
};

/** @param {keyof typeof SIGNS} name */
export const sign = (name) =>
  s(
    "svg.sign",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    Object.entries(SIGNS[name]).map(([paint, d]) => s("path", { class: paint, d })),
  );

/** Each sort that there is any of, as a sign and a number. @param {People | Goods} counts */
export const chips = (counts) =>
  Object.entries(counts).filter(([, count]) => count).sort(([a], [b]) => ORDER.indexOf(a) - ORDER.indexOf(b))
    .map(([sort, count]) => h("span.chip", sign(/** @type {Kind | Resource} */ (sort)), count));

const ORDER = Object.keys(SIGNS);

/** @typedef {Record<string, string>} Layers Path data by the class that paints it, back to front. */

/** @type {Record<string, Layers>} */
const PROPS = {
  tree: {
    shade: "M-11 1a11 4 0 1 0 22 0a11 4 0 1 0-22 0",
    bark: "M-2 1v-8h4v8z",
    leaf: "M0-34l9 14h-4l8 15h-26l8-15h-4z",
    "leaf-dark": "M0-34l9 14h-4l8 15H0z",
  },
  stump: { bark: "M-5 1l1-6h8l1 6z", grain: "M-4-5a4 2 0 1 0 8 0a4 2 0 1 0-8 0" },
  crag: {
    rock: "M-22 0l9-20 5 4 8-18 10 16 4-2 8 20z",
    "rock-dark": "M0-34l10 16 4-2 8 20H3l-5-14z",
    sheen: "M0-34l5 8-5-2-5 5z",
  },
  rubble: { rock: "M-10 0l3-6 6 1 2 5zM4 0l2-4h4l2 4z" },
  seam: {
    rock: "M-13 0l3-11 10-4 10 5 3 10z",
    gold: "M-8-4l1-6 6-1 1 6zM3-3l1-6 5 2v5z",
    glint: "M-3-17l1 3 3 1-3 1-1 3-1-3-3-1 3-1z",
  },
  tuft: { blade: "M-4 0l-2-6 4 4 2-6 2 6 4-4-2 6z" },
  cloud: { cloud: "M-44 14a15 15 0 0 1 4-29a22 22 0 0 1 40-9a18 18 0 0 1 28 10a14 14 0 0 1 12 28z" },
  castle: {
    shade: "M-50 0a50 9 0 1 0 100 0a50 9 0 1 0-100 0",
    "stone-dark": "M-15-20v-38h6v4h6v-4h6v4h6v-4h6v38z",
    stone: "M-42 0v-40h20v12h6v4h7v-4h6v4h6v-4h6v4h7v-4h6v-12h20V0z",
    "stone-side": "M-27 0v-40h5V0zM37 0v-40h5V0z",
    roof: "M-46-40l14-21 14 21zM18-40l14-21 14 21z",
    door:
      "M-8 0v-10a8 8 0 0 1 16 0V0zM-35-22v-7a2.5 2.5 0 0 1 5 0v7zM29-22v-7a2.5 2.5 0 0 1 5 0v7zM-3-37v-8a3 3 0 0 1 6 0v8z",
  },
  tent: { shade: "M-28 0a28 6 0 1 0 56 0a28 6 0 1 0-56 0", roof: "M-25 0L0-34 25 0z", door: "M-7 0L0-19 7 0z" },
};

const BODY = { tunic: "M-5 0l1.5-11h7L5 0z", skin: "M-3.6-14a3.6 3.6 0 1 0 7.2 0a3.6 3.6 0 1 0-7.2 0" };
const HELMET = "M-4-14.5a4 4 0 0 1 8 0z";

/** @type {Record<Kind, Layers>} */
const FIGURES = {
  commoner: BODY,
  worker: { ...BODY, bark: "M5-2V-17h1.6V-2z", iron: "M0-16q6-5 12 0q-6-2-12 0", grain: "M-6-15l6-5 6 5z" },
  attacker: { ...BODY, sheen: "M5-7v-12l1.3-3 1.3 3v12z", iron: `${HELMET}M3-8h6.6v1.6H3z` },
  defender: { ...BODY, iron: HELMET, sheen: "M2-12l5 2c0 6-2 8-5 10c-3-2-5-4-5-10z" },
};

/** Where each deposit's props stand: what they are while it lasts, and what they leave. */
const DEPOSITS = /** @type {const} */ ([
  ["wood", "tree", "stump", [[50, 62], [16, 70], [33, 78], [14, 98], [35, 104]]],
  ["iron", "crag", "rubble", [[150, 58], [178, 62], [163, 74]]],
  ["gold", "seam", "rubble", [[184, 98], [164, 105], [181, 112]]],
]);
/** A deposit of this much shows all its props. */
const RICH = 200;
const RANKS = [[100, 133], [84, 131], [116, 131], [68, 134], [132, 134], [53, 130], [147, 130], [38, 134], [162, 134]];

/**
 * @param {Layers} layers
 * @param {number} x
 * @param {number} y
 */
const stand = (layers, x, y, scale = 1) =>
  s(
    "g",
    { transform: `translate(${x} ${y}) scale(${scale})` },
    Object.entries(layers).map(([paint, d]) => s("path", { class: paint, d })),
  );

/**
 * All that a landscape shows of a zone. It changes far less often than the zone does.
 * @param {Sight} sight
 */
export function outline(sight) {
  const room = Math.max(1, Math.floor(RANKS.length / Math.max(1, camps(sight).length)));
  const crowd = (/** @type {People} */ people) => {
    const rows = KINDS.map((kind) => Array(Math.min(3, Math.ceil(Math.sqrt((people[kind] ?? 0) / 3)))).fill(kind));
    return /** @type {Kind[]} */ ([0, 1, 2].flatMap((turn) => rows.flatMap((row) => row[turn] ?? []))).slice(0, room);
  };
  return {
    left: DEPOSITS.map(([resource, , , spots]) => Math.ceil((sight.deposits[resource] ?? 0) / RICH * spots.length)),
    castle: sight.castle,
    storeys: sight.building ? Math.ceil(8 * sight.building.done / sight.building.of) : 0,
    crowds: camps(sight).map(({ seat, people }) => ({ seat, figures: crowd(people) })),
  };
}

/**
 * @param {number} zone Scatters the grass, so that no two zones look alike.
 * @param {ReturnType<typeof outline> | null} shown Null under fog.
 */
export function landscape(zone, shown) {
  const scatter = (/** @type {number} */ index, /** @type {number} */ range) =>
    Math.abs(Math.sin(zone * 12.9 + index * 78.2) * 43758) % 1 * range;
  const canvas = { viewBox: "0 0 200 200", "aria-hidden": true };
  if (!shown) {
    const clouds = [0, 1, 2].map((n) =>
      stand(PROPS.cloud, 40 + scatter(n, 120), 48 + n * 58, 0.7 + scatter(n + 5, 0.5))
    );
    return s("svg.landscape", canvas, clouds);
  }
  const { left, castle, storeys, crowds } = shown;
  const holder = crowds[0]?.seat;
  return s(
    "svg.landscape",
    canvas,
    s("path.hill", { d: `M0 0h200v${40 + scatter(1, 30)}q-50 ${scatter(2, 50) - 10}-100 0t-100 0z` }),
    s("path.road", { d: "M100 0q8 50 0 115t0 85M0 100q50 22 100 18t100-18" }),
    [3, 4, 5, 6, 7, 8, 9].map((n) => stand(PROPS.tuft, 10 + scatter(n, 180), 120 + scatter(n + 20, 75))),
    DEPOSITS.map(([, full, spent, spots], index) =>
      spots.map(([x, y], nth) => stand(PROPS[nth < left[index] ? full : spent], x + scatter(x, 6) - 3, y))
    ),
    s(
      "g",
      { class: [holder !== undefined && seatClass(holder)] },
      castle ? [stand(PROPS.castle, 100, 114), flag(holder, 56)] : storeys ? site(storeys) : holder !== undefined &&
        [stand(PROPS.tent, 100, 108), flag(holder, 76)],
    ),
    crowds.map(({ seat, figures }, side) =>
      s(
        "g.crowd",
        { class: seatClass(seat) },
        figures.map((kind, nth) => {
          const [x, y] = crowds.length > 1
            ? [24 + (side + (nth + 0.5) / 5) * 160 / crowds.length, 131 + nth % 2 * 4]
            : RANKS[nth];
          return stand(FIGURES[kind], x, y, 1.2);
        }),
      )
    ),
  );
}

/**
 * @param {number | undefined} seat
 * @param {number} foot
 */
const flag = (seat, foot) =>
  seat !== undefined && s(
    "g",
    { transform: `translate(100 ${foot})` },
    s("path.bark", { d: "M-1 0v-25h2V0z" }),
    s("path.roof", { d: "M1-25h24l-5 8 5 8H1z" }),
    s("path.device", { d: emblemPath(seat), transform: "translate(4 -23) scale(.5)" }),
  );

/** The walls rise inside their scaffolding. @param {number} storeys Out of eight. */
function site(storeys) {
  const height = storeys * 7;
  return [
    s("svg", { x: 45, y: 114 - height, width: 110, height: height + 10 }, stand(PROPS.castle, 55, height)),
    s("path.scaffold", {
      d: `M54 116v-${height + 14}M85 118v-${height + 14}M115 118v-${height + 14}M146 116v-${height + 14}`,
    }),
    s("path.scaffold", { d: `M48 ${110 - height}h104M54 114l31-${height}M146 114l-31-${height}` }),
  ];
}
