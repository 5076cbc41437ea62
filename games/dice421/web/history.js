// The page of a finished match: each game's figures, and every roll.

/** @import { Context } from "warren/contract.d.ts" */
/** @import { Answer, Round } from "./dice421.d.ts" */
/** @import { Types } from "./types.js" */
/** @import { Name } from "./words.js" */
import { dataTable, emblem, fetchMatch, groupBy, h, namesOf, panel, t } from "warren/kit.js";
import { smallDice } from "./player.js";
import { payment, tieBreak } from "./words.js";

const PHASES = ["charge", "discharge"];

/**
 * All that happened in a round; when `brief`, only the rolls that counted.
 * @param {Round} round
 * @param {Name} name
 * @param {{ brief?: boolean }} [how]
 */
export function roundCard(round, name, { brief } = {}) {
  const turns = [...groupBy(round.throws, (it) => it.seat)].map(([seat, throws]) => {
    const verdict = seat === round.verdict?.best ? "best" : seat === round.verdict?.worst ? "worst" : null;
    return h(
      "li",
      h("span.who", emblem(seat), h("span", { class: [brief && "sr-only"] }, name(seat))),
      throws.slice(brief ? -1 : 0).map((it) => smallDice(it.dice, brief ? [] : it.kept)),
      verdict && h("span.badge", { class: verdict }, t(`dice421.mark.${verdict}`)),
    );
  });
  const ties = round.tie_breaks.filter((it) => !brief || it.purpose !== "start").slice(brief ? -1 : 0);
  const notes = [...ties.map((it) => tieBreak(it, name)), ...round.payments.map((it) => payment(it, name))];
  return h(
    "article.round",
    { class: [brief && "brief"] },
    h("h3", brief ? t("dice421.last") : t(`dice421.round.${round.phase}`, { round: round.number })),
    h("ul", turns),
    h("p.muted.small", notes.join(" ")),
    !brief &&
      h("p.row.small", round.tokens.map((count, seat) => h("span", emblem(seat), " ", t("dice421.tokens", { count })))),
  );
}

/**
 * @param {Round[]} rounds Those of one game.
 * @param {Name} name
 * @param {boolean} series
 */
function game(rounds, name, series) {
  const phases = PHASES.map((phase) => rounds.filter((it) => it.phase === phase && it.verdict));
  const figures = dataTable(
    [
      t("dice421.player"),
      ...PHASES.map((phase, index) => t(`dice421.after.${phase}`, { count: phases[index].length })),
    ],
    rounds[0].tokens.map((
      _,
      seat,
    ) => [[emblem(seat), " ", name(seat)], ...phases.map((it) => it.at(-1)?.tokens[seat] ?? "–")]),
  );
  return h(
    "section.stack",
    panel(series ? t("dice421.game", { game: rounds[0].game }) : null, figures),
    h("div.rounds", rounds.filter((it) => it.throws.length).map((it) => roundCard(it, name))),
  );
}

/**
 * @param {HTMLElement} root
 * @param {Context<Types> & { args: string[] }} context
 */
export async function history(root, { call, args: [match] }) {
  const [{ about }, reply] = await Promise.all([
    fetchMatch(match),
    call("match.query", { match, query: { type: "history" } }),
  ]);
  const { rounds } = /** @type {Answer & { type: "history" }} */ (reply);
  const [games, names] = [[...groupBy(rounds, (it) => it.game).values()], namesOf(about)];
  root.append(h(
    "div.stack",
    h("p.muted", t("dice421.history.hint")),
    games.map((it) => game(it, (seat) => names[seat], games.length > 1)),
  ));
}
