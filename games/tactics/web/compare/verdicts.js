// A card for each drawing: its verdict, its differences, and the moment that it is held against.

/** @import { Comparison, SubmittedFile } from "warren/protocol.d.ts" */
/** @import { Pictures } from "./pictures.js" */
/** @import { Submission } from "./submission.js" */
import { button, h, icon, language, numberField, t } from "warren/kit.js";
import { READINGS } from "../form.js";
import { removeButton } from "./files.js";
import { drawingsOf } from "./submission.js";

/**
 * A drawing's entry in `warren compare --json`.
 * @typedef {object} Summary
 * @property {string} file
 * @property {"army" | "matrix" | "layers" | null} [shows]
 * @property {number} [player]
 * @property {"logical" | "functional"} [view]
 * @property {number | null} [layer]
 * @property {number} after
 * @property {"right" | "wrong" | "unclear"} verdict
 * @property {Record<string, string>} readings
 * @property {string[]} differences
 * @property {string[]} not_shown
 * @property {string | null} [blame]
 */

const BADGES = /** @type {const} */ ({
  right: ["good", "check"],
  wrong: ["bad", "close"],
  unclear: ["warn", "warning"],
});
/** Further differences are folded away. */
const LISTED = 6;
/** The server writes its sentences in one of these. */
const SENTENCES = language === "es" ? "es" : "en";

/** @param {Comparison} comparison */
const summariesOf = (comparison) => /** @type {Summary[]} */ (comparison.drawings);

/** @param {Comparison} comparison */
export function tally(comparison) {
  const right = summariesOf(comparison).filter(({ verdict }) => verdict === "right").length;
  return t("tactics.compare.tally", { right, total: comparison.drawings.length });
}

/**
 * The one set of readings that explains all the drawings. It is unfolded if any is not the usual one.
 * @param {Comparison} comparison
 */
export function readings(comparison) {
  const [{ readings }] = summariesOf(comparison);
  const all = Object.entries(READINGS).map(([name, [usual]]) => ({ name, value: readings[name] ?? usual, usual }));
  const unusual = all.some(({ value, usual }) => value !== usual);
  const rows = all.map(({ name, value, usual }) => [
    h("dt", t(`tactics.reading.${name}`)),
    h("dd", h(value === usual ? "span" : "strong", t(`tactics.reading.${name}.${value}`))),
  ]);
  return h(
    "details.tx-judged-by",
    { open: unusual },
    h("summary", t(unusual ? "tactics.compare.readings.other" : "tactics.compare.readings.usual")),
    h("dl.small", rows),
  );
}

/**
 * @param {Submission} submission
 * @param {Pictures} pictures
 */
export function verdictCards(submission, pictures) {
  const { comparison } = submission.outcome;
  if (!comparison) return [];
  const drawings = drawingsOf(submission.outcome);
  return summariesOf(comparison).map((summary, index) => {
    const [{ name }, [tone, sign]] = [drawings[index], BADGES[summary.verdict]];
    const enlarge = button(t("tactics.compare.picture"), () => pictures.open(index), {
      icon: "graph",
      small: true,
      props: { "data-key": `picture ${name}` },
    });
    return h(
      "section.panel.tx-drawing",
      { "data-file": name, "data-verdict": summary.verdict, "aria-label": name },
      h(
        "header",
        h("span.badge", { class: tone }, icon(sign), t(`tactics.compare.verdict.${summary.verdict}`)),
        h("div", h("h3", name), h("p.muted.small", subjectOf(summary))),
        enlarge,
        removeButton(submission, name),
      ),
      summary.blame && h("p.tx-blame", { lang: SENTENCES }, summary.blame),
      differences(summary.differences),
      notShown(summary.not_shown),
      summary.verdict === "wrong" && pictures.preview(index, name),
      comparison.orders > 0 && moment(submission, drawings[index], summary.after, comparison.orders),
    );
  });
}

/** @param {Summary} summary */
function subjectOf({ shows, player = 1, view, layer = null }) {
  if (shows === "army") return t("tactics.compare.tree", { player });
  if (shows === "layers") return t("tactics.report.layers");
  if (shows !== "matrix") return null;
  const layers = layer === null ? t("tactics.report.merged") : t("tactics.form.layer", { layer: `${layer}` });
  return t(view === "logical" ? "tactics.report.logical" : "tactics.report.functional", { layers });
}

/** @param {string[]} sentences */
function differences(sentences) {
  const list = (/** @type {string[]} */ some) =>
    some.length > 0 && h("ul.tx-differences", { lang: SENTENCES }, some.map((sentence) => h("li", sentence)));
  const rest = sentences.slice(LISTED);
  const folded = rest.length > 0 &&
    h("details", h("summary", t("tactics.compare.more", { count: rest.length })), list(rest));
  return [list(sentences.slice(0, LISTED)), folded];
}

/** @param {string[]} fields */
function notShown(fields) {
  const names = fields.map((field) => t(`tactics.compare.field.${field}`)).join(", ");
  return fields.length > 0 && h("p.tx-not-shown", icon("warning"), t("tactics.compare.not-shown", { fields: names }));
}

/**
 * After how many orders a drawing was saved: typed, or found by the server.
 * @param {Submission} submission
 * @param {SubmittedFile} file
 * @param {number} after
 * @param {number} orders
 */
function moment(submission, { name, used }, after, orders) {
  const isFound = used?.as === "drawing" && Boolean(used.or_later);
  const count = numberField({
    label: t("tactics.compare.after", { orders }),
    value: after,
    min: 0,
    max: orders,
    onChange: (after) => submission.choose(name, { as: "drawing", after }),
  });
  count.querySelector("input")?.setAttribute("data-key", `after ${name}`);
  const toggle = () =>
    submission.choose(name, isFound ? { as: "drawing" } : { as: "drawing", after: 0, or_later: true });
  const props = { "aria-pressed": isFound, "data-key": `find ${name}` };
  return h("div.tx-moment", count, button(t("tactics.compare.find"), toggle, { icon: "clock", small: true, props }));
}
