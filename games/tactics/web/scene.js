// The map on screen: its layers, the camera, and the troops in sight.

/** @import { Piece, Position, View } from "./tactics.d.ts" */
/** @import { Box } from "./art/scenery.js" */
/** @import { Ground } from "./ground.js" */
import { fill, panZoom, s, set, t } from "warren/kit.js";
import { drawCrowds } from "./art/picture.js";
import { drawScenery } from "./art/scenery.js";
import { drawTerrain, SLAB_DEPTH } from "./art/terrain.js";
import { drawToken, facings } from "./art/token.js";
import { CELL, keyOf, nameOf } from "./ground.js";

/** Sizes of a cell in pixels: below which it has no detail, below which it is hard to press, and the largest. */
const PIXELS = { far: 13, small: 26, comfortable: 40, largest: 130 };
/** Detail is drawn in blocks of this many cells, so that panning seldom redraws it. */
const BLOCK = 16;
const MARGIN = 14;

/** @typedef {Pick<View, "troops" | "acted" | "turn">} Shown */

/** @param {Ground} ground */
const boundsOf = ({ width, height }) => ({
  x: -MARGIN,
  y: -MARGIN,
  width: width * CELL + 2 * MARGIN,
  height: height * CELL + SLAB_DEPTH + 2 * MARGIN,
});

export class Scene {
  /** @type {Map<string, SVGGElement>} */
  #tokens = new Map();
  /** The cells that are drawn in detail; none from afar. @type {Box | null} */
  #sight = null;
  #pixels = 0;
  #middle = { x: 0, y: 0 };
  #terrain = s("g");
  #scenery = s("g");
  #troops = s("g");
  #crowds = s("g");
  #inviting = false;
  #view;
  #facing;
  #fullLife;

  /** Marks on the ground, marks over the troops, and passing effects. */
  under = s("g");
  over = s("g");
  effects = s("g");
  /** Hears each move of the camera. @type {((visible: Required<DOMRectInit>, scale: number) => void) | undefined} */
  onLook;

  /**
   * @param {Ground} ground
   * @param {Shown} view
   * @param {(troop: Piece) => number} fullLife
   */
  constructor(ground, view, fullLife) {
    this.ground = ground;
    this.#view = view;
    this.#fullLife = fullLife;
    this.#facing = facings(Object.values(view.troops));
    this.svg = s(
      "svg.tx-art.tx-board",
      { tabindex: 0, role: "application", "aria-label": t("tactics.board") },
      fill(this.#terrain, drawTerrain(ground)),
      [this.#scenery, this.under, this.#crowds, this.#troops, this.over, this.effects],
    );
    this.camera = panZoom(this.svg, boundsOf(ground), {
      maxScale: PIXELS.largest / CELL,
      onChange: (visible, scale) => this.#look(visible, scale * CELL),
    });
  }

  /**
   * Draws everything afresh, for a map that is being edited. The camera stays, unless the map's size has changed.
   * @param {Ground} ground
   * @param {Shown} view
   */
  redraw(ground, view) {
    const resized = ground.width !== this.ground.width || ground.height !== this.ground.height;
    [this.ground, this.#view, this.#facing] = [ground, view, facings(Object.values(view.troops))];
    this.#tokens.clear();
    fill(this.#troops);
    if (resized) this.camera.fit(boundsOf(ground));
    fill(this.#terrain, drawTerrain(ground));
    fill(this.#scenery, this.#sight && drawScenery(ground, this.#sight));
    this.show(view, this.#inviting);
  }

  /** The cell in the middle of the screen. */
  get middle() {
    return this.ground.cellAt(this.#middle);
  }

  /**
   * Shows the whole map if its cells are then large enough to press, and else the part around a cell.
   * @param {Position} at
   */
  frame(at) {
    const { x, y } = this.ground.centre(at);
    this.camera.centreOn(x, y);
    if (this.#pixels < PIXELS.small) this.camera.centreOn(x, y, PIXELS.comfortable / CELL);
  }

  /**
   * Pans until these cells are in sight, the last one above all.
   * @param {Position[]} cells
   */
  reveal(...cells) {
    for (const { x, y } of cells.map((at) => this.ground.centre(at))) {
      this.camera.reveal({ x: x - CELL, y: y - CELL, width: 2 * CELL, height: 2 * CELL });
    }
  }

  /**
   * The cell under the pointer, if it is on the map.
   * @param {MouseEvent} event
   */
  cellUnder(event) {
    const at = this.positionOf(event);
    return this.ground.holds(at) ? at : undefined;
  }

  /**
   * Where the pointer is, on the map or off it.
   * @param {MouseEvent} event
   */
  positionOf({ clientX, clientY }) {
    return this.ground.cellAt(new DOMPoint(clientX, clientY).matrixTransform(this.svg.getScreenCTM()?.inverse()));
  }

  /**
   * A value for the CSS property `translate` that puts something in the middle of a cell.
   * @param {Position} at
   */
  place(at) {
    const { x, y } = this.ground.centre(at);
    return `${x}px ${y}px`;
  }

  /**
   * Nothing if the troop is out of sight.
   * @param {Piece} troop
   */
  token(troop) {
    return this.#tokens.get(keyOf(troop));
  }

  /**
   * @param {Shown} view
   * @param {boolean} inviting Whether to point out the troops that are ready.
   */
  show(view, inviting) {
    [this.#view, this.#inviting] = [view, inviting];
    const { troops, acted = {}, turn } = view;
    const sight = this.#sight;
    const inSight = Object.values(troops).filter(({ at }) => {
      const [column, row] = this.ground.locate(at);
      return sight && column >= sight.left && column < sight.right && row >= sight.top && row < sight.bottom;
    });
    const gone = new Map(this.#tokens);
    for (const troop of inSight) {
      const key = keyOf(troop);
      const token = gone.get(key) ?? this.#troops.appendChild(drawToken(troop));
      gone.delete(key);
      this.#tokens.set(key, token);
      const stage = acted[key] ?? (inviting && troop.seat === turn ? "ready" : null);
      const style = { translate: this.place(troop.at), "--facing": this.#facing[troop.seat] };
      set(token, { "data-stage": stage, "data-at": nameOf(troop.at), style });
      this.setLife(troop, troop.life);
    }
    for (const [key, token] of gone) {
      token.remove();
      this.#tokens.delete(key);
    }
    fill(this.#crowds, !sight && drawCrowds(this.ground, Object.values(troops)));
  }

  /**
   * @param {Piece} troop
   * @param {number} life
   */
  setLife(troop, life) {
    const token = this.token(troop);
    if (!token || token.dataset.life === `${life}`) return;
    const share = life / this.#fullLife(troop);
    set(token, { "data-life": life, "data-health": health(share), style: { "--life": share } });
    token.querySelector(".tx-points")?.replaceChildren(share < 1 ? `${Math.ceil(life)}` : "");
  }

  /**
   * @param {{ x: number, y: number, width: number, height: number }} visible
   * @param {number} pixels
   */
  #look({ x, y, width, height }, pixels) {
    this.onLook?.({ x, y, width, height }, pixels / CELL);
    this.#pixels = pixels;
    this.#middle = { x: x + width / 2, y: y + height / 2 };
    this.svg.classList.toggle("tx-small", pixels < PIXELS.comfortable);
    /** @type {(units: number, round: (blocks: number) => number, most: number) => number} */
    const edge = (units, round, most) => Math.min(Math.max(round(units / CELL / BLOCK) * BLOCK, 0), most);
    const sight = pixels < PIXELS.far ? null : {
      left: edge(x - CELL, Math.floor, this.ground.width),
      top: edge(y - CELL, Math.floor, this.ground.height),
      right: edge(x + width + CELL, Math.ceil, this.ground.width),
      bottom: edge(y + height + CELL, Math.ceil, this.ground.height),
    };
    if (JSON.stringify(sight) === JSON.stringify(this.#sight)) return;
    this.#sight = sight;
    fill(this.#scenery, sight && drawScenery(this.ground, sight));
    this.show(this.#view, this.#inviting);
  }
}

/** @param {number} share Of a troop's full life. */
export const health = (share) => share > 0.6 ? "sound" : share > 0.3 ? "hurt" : "failing";
