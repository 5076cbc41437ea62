// What to paint with: tools, terrains, troops, the layer, the mirror and the map's size, with their keys.

/** @import { Facts } from "../tactics.d.ts" */
/** @import { Child } from "warren/kit.js" */
/** @import { Bench } from "./bench.js" */
/** @import { Ink, Kit } from "./strokes.js" */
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
 * @param {Bench} bench
 */
export function toolbar(bench) {
  const look = { iconOnly: true, small: true };
  const undo = button(t("tactics.editor.undo"), () => bench.undo(), { ...look, icon: "undo" });
  const redo = button(t("tactics.editor.redo"), () => bench.redo(), { ...look, icon: "redo" });
  const tools = TOOLS.map((tool) =>
    button(t(`tactics.editor.tool.${tool}`), () => bench.take({ tool }), { ...look, icon: TOOL_ICONS[tool] })
  );
  bench.follow(["draft", "kit"], () => {
    [undo.disabled, redo.disabled] = [!bench.past.length, !bench.future.length];
    tools.forEach((element, index) => element.ariaPressed = `${TOOLS[index] === bench.kit.tool}`);
  });
  return [h("div.tx-group", undo, redo), h("div.tx-group", tools)];
}

/**
 * @param {Bench} bench
 * @param {Facts} facts
 */
export function inks(bench, facts) {
  const root = h("div.stack.tight");
  /** @type {(ink: Ink, image: Child) => Node} */
  const pot = (ink, image) =>
    h("button.tx-pot", {
      type: "button",
      "data-key": JSON.stringify(ink),
      "aria-pressed": JSON.stringify(ink) === JSON.stringify(bench.kit.ink),
      onclick: () => bench.take({ ink }),
    }, [image, h("span", inkName(ink))]);
  /** @type {(label: string, ...children: Child[]) => Node} */
  const shelf = (label, ...children) => h("div.tx-pots", { role: "group", "aria-label": label }, children);
  /** @param {number} seat */
  function side(seat) {
    const ink = "kind" in bench.kit.ink && bench.kit.ink.kind ? bench.kit.ink : { kind: facts.kinds[0].kind };
    const props = { "aria-pressed": seat === bench.kit.seat };
    const element = button(playerName(seat), () => bench.take({ seat, ink }), { small: true, props });
    element.prepend(emblem(seat));
    return element;
  }
  bench.follow(["kit"], () =>
    fill(
      root,
      shelf(
        t("tactics.editor.terrain"),
        BY_LEVEL.map((terrain) => pot({ terrain }, swatch(terrain))),
        pot({ terrain: null }, icon("eraser")),
      ),
      h("div.tx-sides", side(0), side(1)),
      shelf(
        t("tactics.editor.troops"),
        facts.kinds.map(({ kind }) => pot({ kind }, portrait(kind, bench.kit.seat))),
        pot({ kind: null }, icon("close")),
      ),
    ));
  return root;
}

/** @param {Bench} bench */
export function settings(bench) {
  const [layering, mirroring] = [h("div.stack.tight"), h("div.stack.tight")];
  bench.follow(["draft", "kit"], () => {
    const { layer, alone } = bench.kit;
    const used = layersOf(bench.draft);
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
        onChange: (layer) => bench.take({ layer }),
      }),
      layer !== null &&
        toggle({ label: t("tactics.editor.alone"), value: alone, onChange: (alone) => bench.take({ alone }) }),
    );
  });
  bench.follow(["kit"], () => {
    const { mirror } = bench.kit;
    const copy = () => bench.commit(mirrored(bench.draft, mirror));
    fill(
      mirroring,
      h(
        "div.row.bottom",
        select({
          label: t("tactics.editor.mirror"),
          options: MIRRORS.map((it) => [it, t(`tactics.editor.mirror.${it}`)]),
          value: mirror,
          onChange: (mirror) => bench.take({ mirror }),
        }),
        button(t("tactics.editor.mirror-now"), copy, { disabled: mirror === "none" }),
      ),
      mirror !== "none" && h("p.hint", t("tactics.editor.mirror-hint")),
    );
  });
  return [layering, mirroring, h("div.tx-sides", dimension(bench, "width"), dimension(bench, "height"))];
}

/**
 * @param {Bench} bench
 * @param {"width" | "height"} which
 */
function dimension(bench, which) {
  const size = () => sizeOf(bench.draft.extent);
  const element = numberField({
    label: t(`tactics.editor.${which}`),
    value: size()[which],
    min: 1,
    max: MAX_SIDE,
    onChange: (length) => bench.commit(resized(bench.draft, { ...size(), [which]: length })),
  });
  bench.follow(["draft"], () => Object.assign(element.control ?? {}, { value: size()[which] }));
  return element;
}

/**
 * Listens for the editor's keys until the signal is aborted.
 * @param {Bench} bench
 * @param {Facts} facts
 * @param {AbortSignal} signal
 */
export function shortcuts(bench, { kinds }, signal) {
  /** @returns {Map<string, Partial<Kit>>} */
  function changes() {
    const { ink, seat } = bench.kit;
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
    bench.take(change);
    const { tool, ink, seat } = bench.kit;
    announce(change.ink ? inkName(ink) : change.tool ? t(`tactics.editor.tool.${tool}`) : playerName(seat));
    return true;
  });
  signal.addEventListener("abort", stop);
  document.addEventListener("keydown", (event) => {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if (key !== "z" && key !== "y" || document.querySelector("dialog[open], input:not([type=checkbox]):focus")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) bench.redo();
    else bench.undo();
  }, { signal });
}
