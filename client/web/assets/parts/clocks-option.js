/** @import { TableShape } from "../../contract.d.ts" */
/** @import { Pace } from "../../types/protocol.d.ts" */
import { fill, h, t, toggle } from "../ui/index.js";

/** @typedef {{ options: { clocks?: boolean | null }, pace?: Pace }} ClockedDraft */

/**
 * For a game whose clocks are of a fixed length, the switch for its option `clocks`. It is hidden where there is no choice.
 * @param {ClockedDraft} draft
 * @param {string} hint How long the clocks are.
 */
export function clocksOption(draft, hint) {
  const element = h("div");
  return {
    element,
    /** @param {TableShape} table */
    update({ rated, alone }) {
      const onChange = (/** @type {boolean} */ on) => draft.options.clocks = on;
      fill(element, toggle({ label: t("ui.clocks"), hint, value: draft.options.clocks ?? !alone, onChange }));
      element.hidden = rated || draft.pace?.type === "daily";
    },
  };
}

/**
 * That option, for a table's summary.
 * @param {ClockedDraft} draft
 */
export const clocksSummary = ({ options, pace }) =>
  options.clocks === false && pace?.type !== "daily" ? [t("ui.clocks.off")] : [];
