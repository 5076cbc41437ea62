// What each file is used as, with the means to correct that.

/** @import { FileUse } from "warren/protocol.d.ts" */
/** @import { Submission } from "./submission.js" */
import { button, h, select, t } from "warren/kit.js";
import { LAYERS } from "../uploads.js";

/** @type {FileUse[]} */
const USES = [
  { as: "map" },
  { as: "army", player: 1 },
  { as: "army", player: 2 },
  { as: "orders" },
  { as: "exam" },
  { as: "drawing" },
  { as: "unused" },
];

/** @param {FileUse} used */
export const useName = (used) =>
  used.as === "army" ? t("tactics.form.army", { player: used.player }) : t(`tactics.compare.use.${used.as}`);

/**
 * A row for each file that has no verdict to stand for it.
 * @param {Submission} submission
 */
export function fileRows(submission) {
  const { files, comparison } = submission.outcome;
  const rows = files.map((file, index) => ({ name: file.name, used: comparison?.files[index] ?? file.used }));
  const place = (/** @type {FileUse | null | undefined} */ used) => USES.findIndex((it) => it.as === used?.as);
  return rows.filter(({ used }) => used?.as !== "drawing" || !comparison?.drawings.length)
    .sort((a, b) => place(a.used) - place(b.used))
    .map(({ name, used }) => fileRow(submission, name, used));
}

/**
 * @param {Submission} submission
 * @param {string} name
 * @param {FileUse | null | undefined} used Absent if the server refused the files as a whole.
 */
function fileRow(submission, name, used) {
  if (!used) return h("li.tx-file", h("span.label", name), removeButton(submission, name));
  const why = used.as === "unused" && used.why;
  // The moment may be the very reason that there is no verdict.
  const hasMoment = used.as === "drawing" && typeof used.after === "number";
  const forget = () => submission.choose(name, { as: "drawing" });
  const use = select({
    label: name,
    options: USES.map((it) => /** @type {const} */ ([it, useName(it)])),
    value: USES.find((it) => useName(it) === useName(used)) ?? used,
    onChange: (chosen) => submission.choose(name, chosen),
  });
  return h(
    "li.tx-file",
    { "data-file": name, "data-used": used.as },
    use,
    used.as === "map" && layerChoice(submission, name, used.layer ?? null),
    removeButton(submission, name),
    why && h("span.hint", t(`tactics.compare.why.${why}`)),
    hasMoment && button(t("tactics.compare.forget"), forget, { icon: "clock", small: true }),
  );
}

/**
 * @param {Submission} submission
 * @param {string} name
 * @param {number | null} value
 */
function layerChoice(submission, name, value) {
  const layers = new Set([null, ...Array(LAYERS).keys(), value]);
  const word = (/** @type {number | null} */ layer) =>
    layer === null ? t("tactics.compare.by-terrain") : t("tactics.form.layer", { layer: `${layer}` });
  const choice = select({
    label: t("tactics.compare.layer-of", { file: name }),
    options: [...layers].map((layer) => /** @type {const} */ ([layer, word(layer)])),
    value,
    onChange: (layer) => submission.choose(name, { as: "map", layer }),
  });
  choice.querySelector(".label")?.classList.add("sr-only");
  choice.classList.add("tx-file-layer");
  return choice;
}

/**
 * @param {Submission} submission
 * @param {string} file
 */
export const removeButton = (submission, file) =>
  button(t("tactics.form.remove", { file }), () => submission.remove(file), {
    kind: "quiet",
    icon: "close",
    iconOnly: true,
    small: true,
  });
