// The faults that the server finds in the draft, asked for again after every change.

/** @import { Call } from "warren/contract.d.ts" */
/** @import { Fault } from "warren/protocol.d.ts" */
/** @import { EditorState } from "./state.js" */
/** @import { Canvas } from "./canvas.js" */
/** @import { Draft } from "./draft.js" */
import { button, explain, fill, h, icon, Refused, set, t } from "warren/kit.js";
import { portrait } from "../art/token.js";
import { nameOf } from "../ground.js";
import { troopName } from "../words.js";
import { withArmies } from "./draft.js";
import { armyFileName, submit } from "./files.js";

/** How long the draft must stay unchanged before it is sent, in milliseconds. */
const DEBOUNCE_MS = 300;

/** @typedef {{ status: "waiting" | "ready" | "odd" | "faulty", text: string, faults: Fault[] }} Finding */

/**
 * Until then there is nothing to ask but what the player can see.
 * @param {Draft} draft
 */
export const hasBothArmies = (draft) => draft.armies.every((army) => army.length);

/**
 * @param {Call} call
 * @param {Draft} draft
 * @returns {Promise<Finding>}
 */
async function validate(call, draft) {
  try {
    const { item, warnings } = await submit(call, draft, { save: false });
    call("content.delete", { content: item.id }).catch(() => {/* What is not saved expires anyway. */});
    if (!warnings.length) return { status: "ready", text: t("tactics.editor.ready"), faults: [] };
    return { status: "odd", text: t("tactics.editor.warnings", { count: warnings.length }), faults: warnings };
  } catch (error) {
    if (!(error instanceof Refused && error.faults)) return { status: "faulty", text: explain(error), faults: [] };
    const { faults, more = 0 } = error.faults;
    return { status: "faulty", text: t("tactics.editor.faults", { count: faults.length + more }), faults };
  }
}

/**
 * The troop that a fault is about, if any.
 * @param {Draft} draft
 * @param {Fault} fault
 */
function troopAtFault(draft, { file, line }) {
  const seat = draft.armies.findIndex((_, seat) => armyFileName(draft, seat) === file);
  const troop = draft.armies[seat]?.[(line ?? 0) - 1];
  return troop ? { seat, troop } : undefined;
}

/**
 * @param {EditorState} state
 * @param {Canvas} canvas
 * @param {Call} call
 * @param {AbortSignal} signal
 */
export function validation(state, canvas, call, signal) {
  const [heading, list] = [h("p", { role: "status" }), h("ul")];
  const root = h("section.tx-verdict", heading, list);
  let timer = 0;
  /** One question at a time, so that a large map does not pile up on the server. */
  let asking = Promise.resolve();

  /** @param {Fault} fault */
  function entry(fault) {
    const found = troopAtFault(state.draft, fault);
    if (!found) return h("li", h("span", fault.message));
    const { seat, troop } = found;
    const name = t("tactics.editor.troop-of", { troop: troopName(troop), player: seat + 1 });
    const remove = () => state.commit(withArmies(state.draft, (army) => army.filter((other) => other !== troop)));
    return h(
      "li",
      portrait(troop.kind, seat),
      h("span", fault.message),
      button(nameOf(troop), () => canvas.goTo(troop), { small: true, icon: "eye" }),
      button(t("tactics.editor.remove", { troop: name }), remove, { small: true, icon: "trash", iconOnly: true }),
    );
  }

  /** @param {Finding} finding */
  function show({ status, text, faults }) {
    set(root, { "data-state": status });
    fill(heading, icon(status === "ready" ? "check" : status === "waiting" ? "flag" : "warning"), text);
    fill(list, faults.map(entry));
    canvas.flag(faults.flatMap((fault) => troopAtFault(state.draft, fault)?.troop ?? []));
  }

  /** @param {Draft} draft */
  async function ask(draft) {
    const current = () => draft === state.draft && !signal.aborted;
    const finding = current() && await validate(call, draft);
    if (finding && current()) show(finding);
  }

  state.follow(["draft"], () => {
    const { draft } = state;
    clearTimeout(timer);
    if (!hasBothArmies(draft)) return show({ status: "waiting", text: t("tactics.editor.incomplete"), faults: [] });
    // The list stays meanwhile, so that the page does not jump.
    set(root, { "data-state": "checking" });
    fill(heading, icon("clock"), t("tactics.editor.checking"));
    canvas.flag([]);
    timer = setTimeout(() => asking = asking.then(() => ask(draft)), DEBOUNCE_MS);
  });
  return root;
}
