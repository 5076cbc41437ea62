// The editor's state: the draft, undo and redo, and the tool's settings. The browser keeps all of it.

/** @import { Draft } from "./draft.js" */
/** @import { ToolSettings } from "./strokes.js" */
import { recall, remember, t } from "warren/kit.js";
import { blank } from "./draft.js";

const KEY = "tactics.editor";
const MAX_STEPS = 100;
/** Storage is small, so of a large map only the nearest steps each way outlast a reload. */
const STORED_CHARACTERS = 400_000;

/** @type {ToolSettings} */
const DEFAULT_TOOL_SETTINGS = {
  tool: "brush",
  ink: { terrain: "road" },
  seat: 0,
  layer: null,
  alone: false,
  mirror: "none",
};

/**
 * A tab has its own work, and a new tab starts from the latest of any.
 * @template T
 * @param {string} part
 * @param {T} fallback
 */
const restore = (part, fallback) => recall(`${KEY}.${part}`, recall(`${KEY}.${part}`, fallback), "tab");

/**
 * @param {string} part
 * @param {unknown} value
 */
function store(part, value) {
  remember(`${KEY}.${part}`, value);
  remember(`${KEY}.${part}`, value, "tab");
}

/** @param {Draft[]} steps Nearest last. */
function storable(steps) {
  let room = STORED_CHARACTERS;
  return steps.slice(steps.findLastIndex((step) => (room -= JSON.stringify(step).length) < 0) + 1);
}

/** Sends the event `draft` or `toolSettings` when that changes. */
export class EditorState extends EventTarget {
  draft = restore("draft", blank(t("tactics.editor.untitled")));
  toolSettings = restore("kit", DEFAULT_TOOL_SETTINGS);
  past = restore("past", /** @type {Draft[]} */ ([]));
  future = restore("future", /** @type {Draft[]} */ ([]));

  /**
   * One step, unless it changes nothing.
   * @param {Draft} draft
   */
  commit(draft) {
    if (JSON.stringify(draft) === JSON.stringify(this.draft)) return;
    this.past = [...this.past, this.draft].slice(-MAX_STEPS);
    this.future = [];
    this.#setDraft(draft);
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** @param {Partial<ToolSettings>} change */
  take(change) {
    // Whoever picks a paint means to paint.
    const tool = change.ink && this.toolSettings.tool === "pan" ? "brush" : this.toolSettings.tool;
    this.toolSettings = { ...this.toolSettings, tool, ...change };
    store("kit", this.toolSettings);
    this.dispatchEvent(new Event("toolSettings"));
  }

  /**
   * Calls a function now, and after each change of these parts.
   * @param {("draft" | "toolSettings")[]} parts
   * @param {() => unknown} listener
   */
  follow(parts, listener) {
    for (const part of parts) this.addEventListener(part, listener);
    listener();
  }

  /**
   * @param {Draft[]} from
   * @param {Draft[]} to
   */
  #travel(from, to) {
    const draft = from.pop();
    if (!draft) return;
    to.push(this.draft);
    this.#setDraft(draft);
  }

  /** @param {Draft} draft */
  #setDraft(draft) {
    this.draft = draft;
    store("draft", draft);
    store("past", storable(this.past));
    store("future", storable(this.future));
    this.dispatchEvent(new Event("draft"));
  }
}
