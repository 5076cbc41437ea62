// The map under the brush: the mouse, fingers and the arrow keys, turned into strokes.

/** @import { Position } from "../tactics.d.ts" */
/** @import { EditorState } from "./state.js" */
/** @import { Draft } from "./draft.js" */
import { announce, fill, h, s, set, t } from "warren/kit.js";
import { BY_LEVEL, CELL, keyOf, nameOf, same } from "../ground.js";
import { ARROWS } from "../input.js";
import { BRACKETS } from "../marks.js";
import { Scene } from "../scene.js";
import { piecesOf } from "../uploads.js";
import { terrainName, troopName } from "../words.js";
import { HOLE, layersOf, markAt, troopAt } from "./draft.js";
import { line, reflect, shownGround, stroke } from "./strokes.js";

/** @param {Draft} draft */
const viewOf = ({ armies }) => ({
  troops: Object.fromEntries(piecesOf(armies).map((piece) => [keyOf(piece), { ...piece, life: 1 }])),
  turn: 0,
});

/**
 * All that is on a cell, from the top down.
 * @param {Draft} draft
 * @param {Position} at
 */
function describe(draft, at) {
  const found = troopAt(draft, at);
  const stack = layersOf(draft).reverse().filter((layer) => markAt(draft, layer, at) !== HOLE).map((layer) =>
    t("tactics.editor.on-layer", { terrain: terrainName(BY_LEVEL[Number(markAt(draft, layer, at))]), layer })
  );
  const troop = found && t("tactics.editor.troop-of", { troop: troopName(found.troop), player: found.seat + 1 });
  return [nameOf(at), troop, ...stack.length ? stack : [terrainName(null)]].filter(Boolean).join(" · ");
}

export class Canvas {
  /** The cells of the stroke in progress. @type {Position[] | undefined} */
  #path;
  /** @type {Position | undefined} */
  #cursor;
  #frame = 0;
  #grid = s("path.tx-grid");
  #axes = s("path.tx-axes");
  #flags = s("g");
  #pointer = s("g");
  #state;
  #scene;

  /** Says what is under the cursor. */
  readout = h("p.tx-readout.hint");

  /** @param {EditorState} state */
  constructor(state) {
    this.#state = state;
    this.#scene = new Scene(shownGround(state.draft, state.toolSettings), viewOf(state.draft), () => 1);
    const { svg, under, over, camera } = this.#scene;
    this.camera = camera;
    under.append(this.#grid, this.#axes);
    over.append(this.#flags, this.#pointer);
    set(svg, {
      "aria-label": t("tactics.editor.board"),
      onpointerdown: (event) => this.#press(event),
      onpointermove: (event) => event.isPrimary && this.#follow(event),
      onpointerup: () => this.#finish(),
      onpointercancel: () => this.#abandon(),
      onpointerleave: (event) => event.pointerType === "mouse" && this.#point(undefined),
      onkeydown: (event) => this.#key(event) && event.preventDefault(),
    });
    state.follow(["draft", "toolSettings"], () => this.#abandon());
  }

  /**
   * Marks the cells that something is wrong with.
   * @param {Position[]} cells
   */
  flag(cells) {
    const badges = cells.filter((at) => this.#scene.ground.holds(at)).map((at) =>
      s("g.tx-flag", { style: { translate: this.#scene.place(at) } }, [
        s("path", { d: "M30-54l22 38H8z" }),
        s("path", { d: "M30-41v10M30-23v.1" }),
      ])
    );
    fill(this.#flags, badges);
  }

  /**
   * Takes the cursor and the keyboard to a cell.
   * @param {Position} at
   */
  goTo(at) {
    const near = this.#scene.ground.clamp(at);
    this.#scene.svg.focus();
    this.#scene.reveal(near);
    this.#point(near);
    announce(describe(this.#state.draft, near));
  }

  /** @param {PointerEvent} event */
  #press(event) {
    // A second finger is a pinch or a palm, and no stroke.
    if (!event.isPrimary) return this.#abandon();
    const at = this.#scene.cellUnder(event);
    if (!at || event.button || this.#state.toolSettings.tool === "pan") return;
    // A field that is being left changes the draft, which must happen before the stroke and not during it.
    this.#scene.svg.focus({ preventScroll: true });
    this.#scene.svg.setPointerCapture(event.pointerId);
    this.#begin(at);
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    const scene = this.#scene;
    this.#point(this.#path ? scene.ground.clamp(scene.positionOf(event)) : scene.cellUnder(event));
  }

  /**
   * Gives whether the key was used.
   * @param {KeyboardEvent} event
   */
  #key({ key, shiftKey, ctrlKey, metaKey, altKey, repeat }) {
    if (ctrlKey || metaKey || altKey) return false;
    const { draft, toolSettings: { tool, ink } } = this.#state;
    const from = this.#cursor ?? this.#scene.middle;
    if (Object.hasOwn(ARROWS, key)) {
      const [dx, dy] = this.#cursor ? ARROWS[key] : [0, 0];
      const dragging = shiftKey && !this.#path && tool !== "pan";
      if (dragging) this.#begin(from);
      this.goTo({ x: from.x + dx, y: from.y + dy });
      if (dragging) this.#finish();
    } else if (key === "Enter" || key === " ") {
      if (repeat || tool === "pan") return true;
      const opensBox = !this.#path && tool === "box" && !("kind" in ink && ink.kind);
      if (!this.#path) this.#begin(from);
      if (!opensBox) this.#finish();
      if (this.#state.draft !== draft) announce(describe(this.#state.draft, from));
    } else if (key === "Escape") this.#abandon();
    else return false;
    return true;
  }

  /** @param {Position} at */
  #begin(at) {
    this.#path = [at];
    this.#point(at);
    this.#drawSoon();
  }

  /** @param {Position | undefined} at */
  #point(at) {
    const last = this.#path?.at(-1);
    this.#cursor = at;
    this.#drawCursor();
    if (!at || !last || same(at, last)) return;
    this.#path?.push(...line(last, at));
    this.#drawSoon();
  }

  #finish() {
    const { draft, toolSettings } = this.#state;
    if (!this.#path) return;
    this.#state.commit(stroke(draft, toolSettings, this.#path));
    this.#path = undefined;
  }

  #abandon() {
    this.#path = undefined;
    this.#draw();
  }

  #drawSoon() {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const { draft, toolSettings } = this.#state;
    const shown = this.#path ? stroke(draft, toolSettings, this.#path) : draft;
    const ground = shownGround(shown, toolSettings);
    this.#scene.redraw(ground, viewOf(shown));
    set(this.#scene.svg, { "data-no-pan": toolSettings.tool !== "pan" });

    const [right, bottom] = [ground.width * CELL, ground.height * CELL];
    const columns = Array.from({ length: ground.width + 1 }, (_, x) => `M${x * CELL} 0V${bottom}`);
    const rows = Array.from({ length: ground.height + 1 }, (_, y) => `M0 ${y * CELL}H${right}`);
    set(this.#grid, { d: [...columns, ...rows].join("") });
    const turn = `M${right / 2 - 30} ${bottom / 2}a30 30 0 1 0 60 0a30 30 0 1 0-60 0`;
    const axes = { none: "", across: `M${right / 2} 0V${bottom}`, down: `M0 ${bottom / 2}H${right}`, turn };
    set(this.#axes, { d: axes[toolSettings.mirror] });
    if (this.#cursor && !ground.holds(this.#cursor)) this.#cursor = undefined;
    this.#drawCursor();
  }

  #drawCursor() {
    const [at, { draft, toolSettings }] = [this.#cursor, this.#state];
    const brackets = (at ? [reflect(draft.extent, toolSettings.mirror, at), at] : []).map((cell, own) =>
      s("g", { style: { translate: this.#scene.place(cell), opacity: own ? 1 : 0.5 } }, [
        s("path.tx-halo", { d: BRACKETS }),
        s("path.tx-cursor", { d: BRACKETS }),
      ])
    );
    fill(this.#pointer, brackets);
    fill(this.readout, at && describe(draft, at));
  }
}
