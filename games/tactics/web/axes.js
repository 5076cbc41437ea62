// The numbers of the columns and rows. They follow the map's edges, and stay in sight when those are panned away.

/** @import { Scene } from "./scene.js" */
import { fill, h, set } from "warren/kit.js";
import { CELL } from "./ground.js";

/** Where cells are too small for a number each, the numbers go up by one of these. */
const STEPS = [1, 2, 5, 10, 20, 50, 100];
/** The room that a digit needs, and a line, in pixels. */
const [DIGIT, LINE] = [8, 16];

/**
 * Gives the scene's frame with a ruler above it and one to its left.
 * @param {Scene} scene
 */
export function withAxes(scene) {
  const { min, width, height } = scene.ground;
  const digits = (/** @type {number[]} */ ...ends) => Math.max(...ends.map((end) => `${end}`.length));
  const [columns, rows] = ["x", "y"].map((axis) => h("div.tx-axis", { "data-axis": axis, "aria-hidden": true }));

  scene.onLook = (visible, scale) => {
    /**
     * @param {number} first The number of the first cell.
     * @param {number} count
     * @param {number} from The part that is in sight, in the drawing's units.
     * @param {number} length
     * @param {number} room What one number needs, in pixels.
     */
    const numbers = (first, count, from, length, room) => {
      const step = STEPS.find((step) => step * CELL * scale >= room) ?? count;
      const cells = Array.from({ length: count }, (_, index) => ({ number: first + index, at: (index + 0.5) * CELL }));
      // A number at the far edge of the frame would be cut in half.
      const end = from + length - (count * CELL > from + length + 1 ? room / 2 / scale : 0);
      return cells.filter(({ number, at }) => number % step === 0 && at > from && at < end)
        .map(({ number, at }) => h("span", { style: { "--at": `${(at - from) * scale}px` } }, `${number}`));
    };
    const edge = (/** @type {number} */ from) => ({ style: { "--edge": `${Math.max(0, -from * scale)}px` } });
    const room = DIGIT * (digits(min.x, min.x + width - 1) + 1);
    set(fill(columns, numbers(min.x, width, visible.x, visible.width, room)), edge(visible.y));
    set(fill(rows, numbers(min.y, height, visible.y, visible.height, LINE)), edge(visible.x));
  };

  const style = { "--gutter": `${DIGIT * (digits(min.y, min.y + height - 1) + 1)}px` };
  return h("div.tx-rulers", { style }, scene.camera.element, columns, rows);
}
