// Who was ahead through a match: a band for each seat, as thick as its chance of winning.

/** @import { Chances, Mistake } from "../../types/protocol.d.ts" */
import { percent } from "../core/format.js";
import { emblem, fill, h, s, seatClass, seatPattern, set, t } from "../ui/index.js";

/** @typedef {{ name: string, colour: number }} Player */

const [WIDTH, HEIGHT] = [300, 80];

/**
 * A slider lies over the picture, so that a finger, a mouse and the keys all move along it.
 * @param {Chances[]} points
 * @param {Player[]} players
 * @param {(at: number) => void} onMove
 */
export function chancesGraph(points, players, onMove) {
  const last = Math.max(1, points.length - 1);
  const indexAt = (/** @type {number} */ at) => Math.max(0, points.findLastIndex((point) => point.at <= at));
  /** The line under the bands of the first `count` seats. @param {number} count */
  const edge = (count) =>
    points.map(({ seats }, index) => {
      const above = seats.slice(0, count).reduce((sum, chance) => sum + chance, 0);
      return `${(WIDTH * index / last).toFixed(1)},${(HEIGHT * above).toFixed(1)}`;
    });
  const bands = players.map(({ colour }, seat) => {
    const outline = [...edge(seat), ...edge(seat + 1).reverse()].join(" ");
    return [
      s("polygon.band", { class: seatClass(colour), points: outline }),
      s("polygon.texture", { points: outline, fill: seatPattern(colour) }),
    ];
  });
  const even = players.length === 2 && s("line", { x1: 0, x2: WIDTH, y1: HEIGHT / 2, y2: HEIGHT / 2 });
  const [cursor, marks, legend] = [h("i.cursor"), h("div", { "aria-hidden": true }), h("ul.chances-legend")];
  const slider = h("input", { type: "range", min: 0, max: points.length - 1, "aria-label": t("review.graph") });
  const place = (/** @type {HTMLElement} */ element, /** @type {number} */ index) => {
    element.style.left = `${100 * index / last}%`;
    return element;
  };

  /** @param {number} index */
  function point(index) {
    slider.valueAsNumber = index;
    place(cursor, index);
    const chances = players.map((player, seat) => ({ ...player, chance: percent(points[index]?.seats[seat] ?? 0) }));
    fill(legend, chances.map(({ name, colour, chance }) => h("li", emblem(colour), h("bdi", name), h("b", chance))));
    set(slider, { "aria-valuetext": chances.map(({ name, chance }) => `${name} ${chance}`).join(", ") });
  }

  slider.addEventListener("input", () => {
    point(slider.valueAsNumber);
    onMove(points[slider.valueAsNumber].at);
  });
  point(points.length - 1);
  const picture = s("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none" }, bands, even);
  return {
    element: h(
      "figure.chances",
      h("figcaption", t("review.graph")),
      h("div.plot", picture, cursor, marks, slider),
      legend,
    ),
    moveTo: (/** @type {number} */ at) => point(indexAt(at)),
    /** @param {Mistake[]} mistakes Numbered in this order. */
    mark: (mistakes) =>
      fill(marks, mistakes.map(({ at }, index) => place(h("b.point-number", index + 1), indexAt(at)))),
  };
}
