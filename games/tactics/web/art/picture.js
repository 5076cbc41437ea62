// Still pictures of maps and cells.

/** @import { Piece, Sheet, Terrain } from "../tactics.d.ts" */
import { s, seatClass } from "warren/kit.js";
import { BY_LEVEL, CELL, Ground, keyOf } from "../ground.js";
import { drawFigure } from "./figures.js";
import { outline } from "./outline.js";
import { drawScenery } from "./scenery.js";
import { drawTerrain, SLAB_DEPTH } from "./terrain.js";
import { facings } from "./token.js";

/** A larger map is shown without trees and figures, which could not be made out. */
const DETAILED_CELLS = 2500;

/**
 * @param {Sheet} sheet
 * @param {Piece[]} troops
 */
export function picture(sheet, troops) {
  const ground = new Ground(sheet);
  const facing = facings(troops);
  const figure = (/** @type {Piece} */ troop) => {
    const { x, y } = ground.centre(troop.at);
    const transform = `translate(${x} ${y}) scale(${facing[troop.seat]} 1)`;
    return s("g", { class: seatClass(troop.seat), "data-troop": keyOf(troop), transform }, drawFigure(troop.kind));
  };
  const detailed = ground.width * ground.height <= DETAILED_CELLS;
  return s(
    "svg.tx-art",
    { viewBox: `0 0 ${ground.width * CELL} ${ground.height * CELL + SLAB_DEPTH}`, "aria-hidden": true },
    drawTerrain(ground),
    detailed ? [drawScenery(ground), troops.map(figure)] : drawCrowds(ground, troops),
  );
}

/**
 * Troops from afar: a shape for each side.
 * @param {Ground} ground
 * @param {Piece[]} troops
 */
export function drawCrowds(ground, troops) {
  return [0, 1].map((seat) => {
    const own = troops.filter((troop) => troop.seat === seat && ground.holds(troop.at));
    return s("path.tx-crowd", {
      class: seatClass(seat),
      d: outline(own.map(({ at }) => ground.locate(at)), seat * 50),
    });
  });
}

/**
 * One cell of a terrain, or a hole.
 * @param {Terrain | undefined} terrain
 */
export function swatch(terrain) {
  const level = terrain ? `${BY_LEVEL.indexOf(terrain)}` : ".";
  const row = terrain === "road" ? level.repeat(3) : `.${level}.`;
  const ground = new Ground({ extent: { min: { x: 0, y: 0 }, max: { x: 2, y: 0 } }, rows: [row] });
  const box = { viewBox: `${CELL} 0 ${CELL} ${CELL}`, "aria-hidden": true };
  return s("svg.tx-art.tx-swatch", box, drawTerrain(ground), drawScenery(ground));
}
