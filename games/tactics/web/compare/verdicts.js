// A card for each drawing: its verdict, its differences, and the moment that it is held against.

/** @import { Comparison } from "warren/protocol.d.ts" */
/** @import { Pictures } from "./pictures.js" */
/** @import { Submission } from "./submission.js" */
import { button, h, icon, language, numberField, t } from "warren/kit.js";
import { removeButton } from "./files.js";

/**
 * A drawing's entry in `warren compare --json`.
 * @typedef {object} Summary
 * @property {string} file
 * @property {"army" | "matrix" | "layers" | null} [shows]
 * @property {number} [player]
 * @property {"logical" | "functional"} [view]
 * @property {number | null} [layer]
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
 * @param {Submission} submission
 * @param {Pictures} pictures
 */
export function verdictCards(submission, pictures) {
  const { files, comparison } = submission.outcome;
  if (!comparison) return [];
  const drawings = comparison.files.flatMap((used, index) =>
    used.as === "drawing" ? [{ name: files[index].name, after: used.after ?? 0 }] : []
  );
  return summariesOf(comparison).map((summary, index) => {
    const [{ name, after }, [tone, sign]] = [drawings[index], BADGES[summary.verdict]];
    const enlarge = button(t("tactics.compare.picture"), () => pictures.open(index), {
      icon: "graph",
      small: true,
      props: { "data-key": `picture ${name}` },
    });
    return h(
      "section.panel.tx-verdict",
      { "data-file": name, "data-verdict": summary.verdict, "aria-label": name },
      h(
        "header",
        h("span.badge", { class: tone }, icon(sign), t(`tactics.compare.verdict.${summary.verdict}`)),
        h("div", h("h3", name), h("p.muted.small", subjectOf(summary))),
        removeButton(submission, name),
      ),
      summary.blame && h("p.tx-blame", { lang: SENTENCES }, summary.blame),
      differences(summary.differences),
      notes(summary),
      summary.verdict === "wrong" && pictures.preview(index, name),
      h("div.tx-moment", comparison.orders > 0 && moment(submission, name, after, comparison.orders), enlarge),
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
  const folded = rest.length > 0 && h("details", h("summary", t("ui.files.more", { count: rest.length })), list(rest));
  return [list(sentences.slice(0, LISTED)), folded];
}

/**
 * What the drawing leaves out, and the readings of the rules that explain it.
 * @param {Summary} summary
 */
function notes({ not_shown, readings }) {
  const chosen = Object.entries(readings).map(([name, value]) =>
    `${t(`tactics.reading.${name}`)}: ${t(`tactics.reading.${name}.${value}`).toLocaleLowerCase(language)}`
  );
  const fields = not_shown.map((field) => t(`tactics.compare.field.${field}`));
  const note = (/** @type {string} */ term, /** @type {string} */ text) => text && [h("dt", term), h("dd", text)];
  const all = [note(t("tactics.compare.not-shown"), fields.join(", ")), note(t("tactics.compare.readings"), chosen.join(" · "))];
  return all.some(Boolean) && h("dl.tx-notes.small", all);
}

/**
 * After how many orders a drawing was saved: typed, or found by the server.
 * @param {Submission} submission
 * @param {string} name
 * @param {number} after
 * @param {number} orders
 */
function moment(submission, name, after, orders) {
  const chosen = submission.outcome.files.find((file) => file.name === name)?.used;
  const isFound = chosen?.as === "drawing" && Boolean(chosen.or_later);
  const count = numberField({
    label: t("tactics.compare.after", { orders }),
    value: after,
    min: 0,
    max: orders,
    onChange: (after) => submission.choose(name, { as: "drawing", after }),
  });
  count.querySelector("input")?.setAttribute("data-key", `after ${name}`);
  const toggle = () => submission.choose(name, isFound ? { as: "drawing" } : { as: "drawing", after: 0, or_later: true });
  const props = { "aria-pressed": isFound, "data-key": `find ${name}` };
  return [count, button(t("tactics.compare.find"), toggle, { icon: "clock", small: true, props })];
}
