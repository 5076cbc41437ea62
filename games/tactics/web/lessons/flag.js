// The flag on the cell that a lesson's player has to reach.

/** @import { Position } from "../tactics.d.ts" */
/** @import { Ground } from "../ground.js" */
import { s } from "warren/kit.js";

/**
 * @param {Ground} ground
 * @param {Position} at
 */
export function drawFlag(ground, at) {
  const { x, y } = ground.centre(at);
  return s(
    "g.tx-goal",
    { transform: `translate(${x} ${y})` },
    s("ellipse", { cy: 24, rx: 38, ry: 17 }),
    s("path", { d: "M-14 26V-44c18-10 30 10 52 0v34c-22 10-34-10-52 0" }),
  );
}
