// What to paint with: tools, terrains, troops, the layer, the mirror and the map's size, with their keys.

/** @import { Child } from "warren/kit.js" */
/** @import { Facts } from "../tactics.d.ts" */
/** @import { EditorState } from "./state.js" */
/** @import { Ink, ToolSettings } from "./strokes.js" */
import { announce, button, emblem, fill, h, icon, numberField, onKeys, select, t, toggle } from "warren/kit.js";
import { swatch } from "../art/picture.js";
import { portrait } from "../art/token.js";
import { BY_LEVEL } from "../ground.js";
import { LAYERS } from "../uploads.js";
import { terrainName } from "../words.js";
import { layersOf, resized, sizeOf } from "./draft.js";
import { mirrored, MIRRORS, TOOLS } from "./strokes.js";

const MAX_SIDE = 256;
const TOOL_ICONS = /** @type {const} */ ({ brush: "brush", box: "box", fill: "bucket", pan: "move" });
const TOOL_KEYS = { brush: "b", box: "r", fill: "f", pan: "v" };

/** @param {Ink} ink */
function inkName(ink) {
  if ("terrain" in ink) return ink.terrain ? terrainName(ink.terrain) : t("tactics.editor.erase");
  return ink.kind ? t(`tactics.kind.${ink.kind}`) : t("tactics.editor.dismiss");
}

/** @param {number} seat */
const playerName = (seat) => t("tactics.editor.player", { player: seat + 1 });

/**
 * Undo, redo and the tools. The buttons last, so that the keyboard keeps its place.
 * @param {EditorState} state
 */
export function toolbar(state) {
  const look = { iconOnly: true, small: true };
  const undo = button(t("tactics.editor.undo"), () => state.undo(), { ...look, icon: "undo" });
  const redo = button(t("tactics.editor.redo"), () => state.redo(), { ...look, icon: "redo" });
  const tools = TOOLS.map((tool) =>
    button(t(`tactics.editor.tool.${tool}`), () => state.take({ tool }), { ...look, icon: TOOL_ICONS[tool] })
  );
  state.follow(["draft", "toolSettings"], () => {
    [undo.disabled, redo.disabled] = [!state.past.length, !state.future.length];
    tools.forEach((element, index) =>
      element.setAttribute("aria-pressed", `${TOOLS[index] === state.toolSettings.tool}`)
    );
  });
  return [h("div.tx-group", undo, redo), h("div.tx-group", tools)];
}

/**
 * @param {EditorState} state
 * @param {Facts} facts
 */
export function inks(state, facts) {
  const root = h("div.stack.tight");
  /** @type {(ink: Ink, image: Child) => Node} */
  const pot = (ink, image) =>
    h("button.tx-pot", {
      type: "button",
      "data-key": JSON.stringify(ink),
      "aria-pressed": JSON.stringify(ink) === JSON.stringify(state.toolSettings.ink),
      onclick: () => state.take({ ink }),
    }, [image, h("span", inkName(ink))]);
  /** @type {(label: string, ...children: Child[]) => Node} */
  const group = (label, ...children) => h("div.tx-pots", { role: "group", "aria-label": label }, children);
  /** @param {number} seat */
  function side(seat) {
    const ink = "kind" in state.toolSettings.ink && state.toolSettings.ink.kind
      ? state.toolSettings.ink
      : { kind: facts.kinds[0].kind };
    const props = { "aria-pressed": seat === state.toolSettings.seat };
    const element = button(playerName(seat), () => state.take({ seat, ink }), { small: true, props });
    element.prepend(emblem(seat));
    return element;
  }
  state.follow(["toolSettings"], () =>
    fill(
      root,
      group(
        t("tactics.editor.terrain"),
        BY_LEVEL.map((terrain) => pot({ terrain }, swatch(terrain))),
        pot({ terrain: null }, icon("eraser")),
      ),
      h("div.tx-sides", side(0), side(1)),
      group(
        t("tactics.editor.troops"),
        facts.kinds.map(({ kind }) => pot({ kind }, portrait(kind, state.toolSettings.seat))),
        pot({ kind: null }, icon("close")),
      ),
    ));
  return root;
}

/** @param {EditorState} state */
export function settings(state) {
  const [layering, mirroring] = [h("div.stack.tight"), h("div.stack.tight")];
  state.follow(["draft", "toolSettings"], () => {
    const { layer, alone } = state.toolSettings;
    const used = layersOf(state.draft);
    /** @type {[number | null, string][]} */
    const layers = [...new Set([...Array(LAYERS).keys(), ...used])].map((
      layer,
    ) => [layer, t("tactics.form.layer", { layer }) + (used.includes(layer) ? " •" : "")]);
    fill(
      layering,
      select({
        label: t("tactics.editor.layer"),
        options: [[null, t("tactics.form.by-terrain")], ...layers],
        value: layer,
        onChange: (layer) => state.take({ layer }),
      }),
      layer !== null &&
        toggle({ label: t("tactics.editor.alone"), value: alone, onChange: (alone) => state.take({ alone }) }),
    );
  });
  state.follow(["toolSettings"], () => {
    const { mirror } = state.toolSettings;
    const copy = () => state.commit(mirrored(state.draft, mirror));
    fill(
      mirroring,
      h(
        "div.row.bottom",
        select({
          label: t("tactics.editor.mirror"),
          options: MIRRORS.map((it) => [it, t(`tactics.editor.mirror.${it}`)]),
          value: mirror,
          onChange: (mirror) => state.take({ mirror }),
        }),
        button(t("tactics.editor.mirror-now"), copy, { disabled: mirror === "none" }),
      ),
      mirror !== "none" && h("p.hint", t("tactics.editor.mirror-hint")),
    );
  });
  return [layering, mirroring, h("div.tx-sides", dimension(state, "width"), dimension(state, "height"))];
}

/**
 * @param {EditorState} state
 * @param {"width" | "height"} which
 */
function dimension(state, which) {
  const size = () => sizeOf(state.draft.extent);
  const element = numberField({
    label: t(`tactics.editor.${which}`),
    value: size()[which],
    min: 1,
    max: MAX_SIDE,
    onChange: (length) => state.commit(resized(state.draft, { ...size(), [which]: length })),
  });
  state.follow(["draft"], () => Object.assign(element.control ?? {}, { value: size()[which] }));
  return element;
}

/**
 * Listens for the editor's keys until the signal is aborted.
 * @param {EditorState} state
 * @param {Facts} facts
 * @param {AbortSignal} signal
 */
export function shortcuts(state, { kinds }, signal) {
  /** @returns {Map<string, Partial<ToolSettings>>} */
  function changes() {
    const { ink, seat } = state.toolSettings;
    const held = kinds.findIndex(({ kind }) => "kind" in ink && ink.kind === kind);
    return new Map(Object.entries({
      ...Object.fromEntries(BY_LEVEL.map((terrain, level) => [level + 1, { ink: { terrain } }])),
      ...Object.fromEntries(TOOLS.map((tool) => [TOOL_KEYS[tool], { tool }])),
      e: { ink: { terrain: null } },
      t: { ink: { kind: kinds[(held + 1) % kinds.length].kind } },
      p: { seat: 1 - seat },
      x: { ink: { kind: null } },
    }));
  }
  const stop = onKeys(({ key }) => {
    const change = changes().get(key.toLowerCase());
    if (!change) return false;
    state.take(change);
    const { tool, ink, seat } = state.toolSettings;
    announce(change.ink ? inkName(ink) : change.tool ? t(`tactics.editor.tool.${tool}`) : playerName(seat));
    return true;
  });
  signal.addEventListener("abort", stop);
  document.addEventListener("keydown", (event) => {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if (key !== "z" && key !== "y" || document.querySelector("dialog[open], input:not([type=checkbox]):focus")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) state.redo();
    else state.undo();
  }, { signal });
}
