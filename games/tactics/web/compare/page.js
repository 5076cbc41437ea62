// The page at `#/game/tactics/compare`, where a student has their program's drawings judged before handing them in.

/** @import { Context } from "warren/contract.d.ts" */
/** @import { Types } from "../game.js" */
import { announce, button, faultList, filePicker, fill, h, icon, problem, prose, set, t } from "warren/kit.js";
import { fileRows, useName } from "./files.js";
import { Pictures } from "./pictures.js";
import { Submission } from "./submission.js";
import { readings, tally, verdictCards } from "./verdicts.js";

/**
 * @param {HTMLElement} root
 * @param {Context<Types>} context
 */
export function mount(root, { call }) {
  const submission = new Submission(call, () => submission.busy ? wait() : draw());
  const pictures = new Pictures(submission);
  const [rows, results] = [h("ul.tx-submitted"), h("div.stack.tx-results")];
  const uses = h("section.panel", h("h2", t("tactics.compare.used")), rows);
  const status = h("p.muted.small", { hidden: true }, t("tactics.editor.checking"));
  const picker = filePicker({
    label: t("tactics.compare.load"),
    multiple: true,
    name: "submission",
    onFiles: (files) => submission.add(files),
  });
  const removeAll = () => submission.remove(...submission.outcome.files.map(({ name }) => name));
  const clear = button(t("tactics.compare.clear"), removeAll, { kind: "quiet", small: true, icon: "trash" });

  function wait() {
    status.hidden = false;
    set(results, { "aria-busy": "true" });
  }

  function draw() {
    const { files, comparison } = submission.outcome;
    const hadFocus = root.contains(document.activeElement);
    status.hidden = true;
    clear.hidden = !files.length;
    pictures.clear();
    uses.hidden = !fill(rows, fileRows(submission)).childElementCount;
    fill(set(results, { "aria-busy": null }), files.length ? findings(submission, pictures) : guide());
    // The focus was on a file that has gone.
    if (hadFocus && !root.contains(document.activeElement)) picker.querySelector("input")?.focus();
    if (comparison?.drawings.length) announce(tally(comparison));
  }

  const heading = h("div.spread", h("h2", t("tactics.editor.files")), status, clear);
  root.append(h("div.tx-compare", h("section.panel", heading, picker), results, uses));
  const leaving = new AbortController();
  catchDrops(picker, leaving.signal);
  draw();
  return {
    destroy() {
      leaving.abort();
      pictures.clear();
    },
  };
}

/**
 * Hands the picker the files that are dropped beside it. The browser would open them in place of the page.
 * @param {HTMLElement} picker
 * @param {AbortSignal} signal
 */
function catchDrops(picker, signal) {
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    addEventListener(type, (event) => {
      const { dataTransfer, defaultPrevented } = event;
      if (defaultPrevented || !dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      picker.dispatchEvent(new DragEvent(type, { dataTransfer }));
    }, { signal });
  }
}

const guide = () => h("section.panel", prose(t("tactics.compare.guide")));

/**
 * @param {Submission} submission
 * @param {Pictures} pictures
 */
function findings(submission, pictures) {
  const { comparison, error } = submission.outcome;
  if (!comparison) return h("section.panel", problem(error));
  const { missing, faults: { faults, more }, warnings, drawings } = comparison;
  const needed = missing.length > 0 && h(
    "section.panel.tx-missing",
    { role: "status" },
    h("h2", t("tactics.compare.missing")),
    h("ul", missing.map((used) => h("li", icon("plus"), useName(used)))),
  );
  const faulty = faults.length > 0 && h(
    "section.panel",
    { role: "alert" },
    h("h2", t("tactics.editor.faults", { count: faults.length + more })),
    faultList(faults, { more }),
  );
  const warned = warnings.length > 0 && h(
    "details",
    // Those about an exam cost marks. The others are only oddities of the match.
    { open: comparison.files.some((used) => used.as === "exam") },
    h("summary", t("tactics.compare.warnings", { count: warnings.length })),
    faultList(warnings, { warning: true }),
  );
  const judged = drawings.length > 0 && h(
    "header.stack.tight",
    h("h2.tx-tally", tally(comparison)),
    !comparison.orders && h("p.muted", t("tactics.compare.no-orders")),
    readings(comparison),
    warned,
  );
  return [needed, faulty, judged || warned, verdictCards(submission, pictures)];
}
