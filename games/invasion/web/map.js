// The map: who holds what, what can be picked, and the marks of a move.

/** @import { Board, Holding, Point } from "./invasion.d.ts" */
import { animate, emblemPath, fill, s, seatClass, seatPattern, set, t } from "warren/kit.js";
import { along, arrowhead, bowed, ground } from "./ground.js";

/**
 * How a territory stands out. `open` can be picked; `source` and `aim` have been; `target` can be attacked.
 * @typedef {{ role: "open" | "source" | "target" | "aim", note?: string }} Mark
 */

/** A longer name is broken in two. A longer line is squeezed into the width, and past the most is cut. */
const LINE_WIDTH = 96;
const LINE_CHARS = 12;
const MAX_LINE_CHARS = 17;

/** @param {string} name */
function lines(name) {
  const breaks = [...name.matchAll(/[ -]/g)].map(({ index }) => index + 1);
  const [middle] = breaks.sort((a, b) => Math.abs(a - name.length / 2) - Math.abs(b - name.length / 2));
  const parts = name.length > LINE_CHARS && middle ? [name.slice(0, middle).trim(), name.slice(middle)] : [name];
  return parts.map((part) => part.length > MAX_LINE_CHARS ? `${part.slice(0, MAX_LINE_CHARS - 1)}…` : part);
}

/** @param {Point} point */
const at = ({ x, y }) => `translate(${x} ${y})`;

/**
 * One territory: its land, and above all land its armies and name.
 * @param {Board} board
 * @param {number} id
 * @param {string} d Its outline.
 */
function territory(board, id, d) {
  const { name, region, at: point } = board.territories[id];
  const [title, pattern] = [s("title"), s("path.pattern", { d, fill: "none" })];
  const land = s("g", { "data-territory": id }, s("path.paper", { d }), s("path.shape", { d }), pattern);
  const [emblem, count] = [s("path", { transform: "translate(-22 -7) scale(.58)" }), s("text", { x: 7, y: 6.5 })];
  const pill = s("rect", { x: -27, y: -14, width: 54, height: 28, rx: 14 });
  const token = s("g.token", pill, emblem, count);
  const label = s(
    "text.name",
    lines(name).map((line, row) =>
      s("tspan", {
        x: 0,
        y: 29 + 13 * row,
        textLength: line.length > LINE_CHARS && LINE_WIDTH,
        lengthAdjust: "spacingAndGlyphs",
      }, line)
    ),
  );
  const piece = s(
    "g",
    { transform: at(point), "data-territory": id, role: "button", tabindex: -1 },
    title,
    label,
    token,
  );
  /** @type {{ holding?: Holding, colour?: number, owner?: string, mark?: Mark, dim?: boolean }} */
  const state = {};

  /** @param {typeof state} change */
  function draw(change) {
    if (Object.entries(change).every(([key, value]) => Reflect.get(state, key) === value)) return;
    const { holding, colour = 0, owner = "", mark, dim } = Object.assign(state, change);
    const classes = [holding ? seatClass(colour) : "unowned", mark?.role, dim && "dim"];
    const place = t("invasion.territory", { name, region: board.regions[region].name });
    const held = holding && t("invasion.territory.held", { owner, count: holding.armies });
    const words = [place, held, mark?.note && t("invasion.territory.chance", { chance: mark.note })].filter(Boolean)
      .join(", ");
    const digits = `${holding?.armies ?? ""}`;
    set(land, { class: ["land", ...classes] });
    set(piece, {
      class: ["piece", ...classes],
      "aria-label": words,
      "aria-pressed": mark?.role === "source" || mark?.role === "aim",
    });
    set(pattern, { fill: holding ? seatPattern(colour) : "none" });
    set(emblem, { d: emblemPath(colour) });
    set(count, { class: [digits.length > 2 && "long"] }).textContent = digits;
    title.textContent = words;
  }

  draw({ dim: false });
  return { land, piece, token, point, d, region, draw };
}

/**
 * An arrow through two points or more, which stops short of the last.
 * @param {Point[]} points
 */
export function arrow(points) {
  const legs = points.slice(1).map((to, leg) => ({ from: points[leg], bow: bowed(points[leg], to, 0.2), to }));
  const { from, bow, to } = legs[legs.length - 1];
  const share = Math.max(0.55, 1 - 36 / Math.hypot(to.x - from.x, to.y - from.y));
  const tip = along(from, bow, to, share);
  legs[legs.length - 1] = {
    from,
    bow: { x: from.x + (bow.x - from.x) * share, y: from.y + (bow.y - from.y) * share },
    to: tip,
  };
  const d = `M${points[0].x} ${points[0].y}${legs.map(({ bow, to }) => `Q${bow.x} ${bow.y} ${to.x} ${to.y}`).join("")}`;
  return [s("path.casing", { d }), s("path.line", { d }), arrowhead(tip)];
}

/** @param {Board} board */
export function drawMap(board) {
  const { bounds, under, over, shapes } = ground(board);
  const territories = shapes.map((d, id) => territory(board, id, d));
  const [rings, notes, trail, effects] = [s("g.rings"), s("g.notes"), s("g.trail"), s("g.effects")];
  const changes = { outlines: s("g.taken"), tags: s("g") };
  const advice = { lines: s("g"), tags: s("g") };
  const svg = s(
    "svg.invasion-map",
    {
      class: board.chart ? "charted" : "networked",
      role: "group",
      "aria-label": t("invasion.map", { name: board.name }),
    },
    s(
      "g",
      { "aria-hidden": true },
      under,
      territories.map(({ land }) => land),
      s("g.over", over, changes.outlines, rings, trail, advice.lines),
    ),
    territories.map(({ piece }) => piece),
    s("g.over", { "aria-hidden": true }, changes.tags, advice.tags, notes, effects),
  );
  set(svg, { viewBox: `${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}` });

  return {
    svg,
    bounds,
    territories,
    changes,
    advice,

    /**
     * Makes some territories stand out, and with `dim` lets the others recede.
     * @param {Map<number, Mark>} marks
     * @param {boolean} dim
     */
    mark(marks, dim) {
      territories.forEach(({ draw }, id) => draw({ mark: marks.get(id), dim: dim && !marks.has(id) }));
      const picked = [...marks].filter(([, { role }]) => role !== "open");
      const ring = (/** @type {number} */ id, /** @type {string} */ kind) =>
        s("path", { class: kind, d: territories[id].d });
      fill(rings, picked.map(([id]) => ring(id, "casing")), picked.map(([id, { role }]) => ring(id, role)));
      fill(notes, picked.map(([id, { note }]) => note && s("g", { transform: at(territories[id].point) }, chip(note))));
    },

    /** @param {number | null} region The one to show alone, if any. */
    spotlight(region) {
      for (const { land, piece, region: own } of territories) {
        for (const part of [land, piece]) part.toggleAttribute("data-aside", region !== null && own !== region);
      }
    },

    /**
     * Draws the way of an attack or a march, or with no way clears it.
     * @param {number[]} way
     * @param {"attack" | "march"} [kind]
     */
    trace(way, kind) {
      const points = way.map((id) => territories[id].point);
      set(trail, { class: ["trail", kind] });
      fill(trail, points.length > 1 && arrow(points));
    },

    /**
     * Lets a gain or a loss rise from a territory's armies.
     * @param {number} id
     * @param {number} change
     */
    async float(id, change) {
      if (!change) return;
      const { point, token } = territories[id];
      const text = s(
        "text",
        { class: change > 0 ? "gain" : "loss", y: -18 },
        change > 0 ? `+${change}` : `−${-change}`,
      );
      const anchor = effects.appendChild(s("g", { transform: at(point) }, text));
      animate(token, { transform: ["none", `scale(${change > 0 ? 1.25 : 0.85})`, "none"] }, 260);
      await animate(text, { translate: ["0 0", "0 -26px"], opacity: [1, 1, 0] }, 900);
      anchor.remove();
    },

    /**
     * Moves a band of armies along a way.
     * @param {number[]} way
     * @param {number} colour
     * @param {number} armies
     */
    async march(way, colour, armies) {
      const band = s("g.band", { class: seatClass(colour) }, s("circle", { r: 15 }), s("text", { y: 6 }, armies));
      const stops = way.map((id) => `${territories[id].point.x}px ${territories[id].point.y}px`);
      await animate(effects.appendChild(band), { translate: stops }, Math.min(900, 120 + 130 * way.length));
      band.remove();
    },
  };
}

/** @param {string} text */
const chip = (text) =>
  s("g.chip", s("rect", { x: -26, y: -38, width: 52, height: 22, rx: 7 }), s("text", { y: -21.5 }, text));

/** @typedef {ReturnType<typeof drawMap>} GameMap */
