// The verdict on a finished match: whether its log is true to its seed, and to what this browser noted at the time.

/** @import { MatchDetails, Types } from "../../contract.d.ts" */
/** @import { Proof } from "../../types/protocol.d.ts" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Receipt } from "./entropy.js" */
import { call } from "../core/session.js";
import { button, dialog, explain, fill, h, icon, problem, t } from "../ui/index.js";
import { receiptOf } from "./entropy.js";
import { exportButton } from "./outcome.js";

/**
 * A long number under its name, with what there is to say of it.
 * @param {string} label
 * @param {string} digits
 * @param {Child} [note]
 */
export const evidenceRow = (label, digits, note) =>
  h("div.digest", h("b", label), h("code", digits), note && h("span.hint", note));

/**
 * A line that gives the verdict as soon as there is one, and opens the evidence.
 * @param {MatchDetails<Types>} context
 */
export function proofLine(context) {
  const { match } = context.about;
  const element = h("div.proof", { role: "status" }, h("span.hint", t("proof.checking")));

  /** @type {(verdict: "good" | "warn" | "bad", words: string, evidence: () => Child) => void} */
  function show(verdict, words, evidence) {
    element.dataset.verdict = verdict;
    fill(
      element,
      icon(verdict === "good" ? "shield" : "warning"),
      h("b", words),
      button(t("proof.details"), () => void dialog(t("proof.title"), evidence()), { kind: "quiet", small: true }),
    );
  }

  call("match.verify", { match }).then((proof) => {
    const receipt = receiptOf(match);
    const details = () => evidence(context, proof, receipt);
    // A new seed in the middle of any other match would be a way round the promised one.
    const isReseeded = Boolean(proof.inherited) && !context.about.source && !context.about.imported;
    if (isReseeded || receipt && receipt.hash !== proof.seed_hash) show("bad", t("proof.other-seed"), details);
    else if (unused(proof, receipt).length) show("warn", t("proof.without-you"), details);
    else show("good", proof.rolls ? t("proof.true") : t("proof.true-no-dice"), details);
  }, (error) => {
    if (error.code === "broken-log") show("bad", t("proof.false"), () => problem(error));
    else fill(element, h("span.hint", explain(error)));
  });
  return element;
}

/**
 * The numbers that this browser sent, and the log does not have.
 * @param {Proof} proof
 * @param {Receipt} [receipt]
 */
const unused = ({ stirs }, receipt) =>
  Object.values(receipt?.numbers ?? {}).filter((number) => !stirs.some((stir) => stir.number === number));

/**
 * @param {MatchDetails<Types>} context
 * @param {Proof} proof
 * @param {Receipt} [receipt]
 */
function evidence({ about, name }, proof, receipt) {
  const { seed, seed_hash: hash, inputs, rolls, stirs } = proof;
  const sent = Object.values(receipt?.numbers ?? {});
  const numbers = stirs.map(({ seat, number, rolls_before: before }) =>
    evidenceRow(t("proof.number", { name: name(seat) }), number, [
      rolls > 0 && `${t("proof.stirred", { stirred: rolls - before, rolls })} `,
      sent.includes(number) && t("proof.sent-here"),
    ])
  );
  const flags = [...receipt ? [`--hash ${receipt.hash}`] : [], ...sent.map((number) => `--number ${number}`)];
  return h(
    "div.stack",
    h("p", t("proof.recomputed", { inputs, rolls })),
    about.imported && h("p.notice", t("proof.imported")),
    proof.inherited && h("p.notice", t("proof.inherited", { inputs: proof.inherited })),
    evidenceRow(t("proof.seed"), seed),
    evidenceRow(
      t("proof.hash"),
      hash,
      receipt ? receipt.hash === hash && t("proof.hash-seen") : t("proof.hash-unseen"),
    ),
    receipt && receipt.hash !== hash && evidenceRow(t("proof.hash-noted"), receipt.hash),
    numbers.length ? numbers : h("p.muted", t("proof.no-numbers")),
    unused(proof, receipt).map((number) => evidenceRow(t("proof.unused"), number, t("proof.unused-hint"))),
    evidenceRow(
      t("proof.yourself"),
      ["warren verify", `${about.match}.json`, ...flags].join(" "),
      t("proof.yourself-hint"),
    ),
    exportButton(about.match),
  );
}
