// The way from a table to its match.

/** @import { Fault, Table } from "../../types/protocol.d.ts" */
import { go } from "../core/router.js";
import { button, faultList, h, t } from "../ui/index.js";

/** The warnings of the table that was last left for its match, which may have started before anyone saw them. */
let carried = { match: "", warnings: /** @type {Fault[]} */ ([]) };

/**
 * Goes to a table, or to its match if that has started.
 * @param {Table} table
 */
export function goToTable({ table, match, warnings }) {
  carried = { match: match ?? "", warnings };
  go(match ? `#/match/${match}` : `#/table/${table}`);
}

/**
 * What is odd about a match's set-up, for whoever has just made it.
 * @param {string} match
 */
export function setupWarnings(match) {
  if (carried.match !== match || !carried.warnings.length) return null;
  const notice = h("div.notice");
  const dismiss = () => {
    carried.warnings = [];
    notice.remove();
  };
  const close = button(t("ui.close"), dismiss, { kind: "quiet", icon: "close", iconOnly: true, small: true });
  notice.append(h("div.spread", h("b", t("match.warnings")), close), faultList(carried.warnings, { warning: true }));
  return notice;
}
