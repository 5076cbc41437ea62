// A result that the game tells in its own words, as after a lesson.

/** @import { Outcome } from "../../contract.d.ts" */
import { scene } from "../parts/empty.js";
import { button, dialog, h, linkButton, t } from "../ui/index.js";

/**
 * @param {Outcome} outcome
 * @param {boolean} small
 */
const nextSteps = ({ steps }, small) =>
  h(
    "div.row.next-steps",
    steps.map((step, index) => {
      const look = /** @type {const} */ ({ kind: index ? "plain" : "primary", small });
      return "href" in step ? linkButton(step.label, step.href, look) : button(step.label, step.press, look);
    }),
  );

/**
 * Beside the board.
 * @param {Outcome} outcome
 */
export const ownOutcomeCard = (outcome) =>
  h(
    "section.notice.outcome",
    h("div.stack.tight", h("h2", outcome.headline), h("p.hint", outcome.text)),
    nextSteps(outcome, true),
  );

/**
 * At the moment that it comes.
 * @param {Outcome} outcome
 */
export function announceOwnOutcome(outcome) {
  const words = h("div", h("p.verdict", outcome.headline), h("p.muted", outcome.text));
  dialog(
    t("result.over"),
    h("div.stack.finale", scene(outcome.success ? "cup" : "burrow"), words, nextSteps(outcome, false)),
  );
}
