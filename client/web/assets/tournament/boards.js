// A tournament under way: a knockout's bracket, or the standings and the rounds.

/** @import { Fixture, Tournament } from "../../types/protocol.d.ts" */
import { list } from "../core/format.js";
import { dataTable, h, panel, t } from "../ui/index.js";
import { entrant, fixtureCard } from "./fixture.js";
import { deadline } from "./rulings.js";
import { entrantName, isLeague, roundName, roundsOf } from "./words.js";

/**
 * The final, with all that leads to it on its left.
 * @param {Tournament} tournament
 */
export function bracket(tournament) {
  const { fixtures } = tournament;
  /** @type {(fixture: Fixture) => HTMLElement} */
  const branch = (fixture) => {
    const feeders = fixture.slots.flatMap(({ from }) => typeof from === "number" ? [branch(fixtures[from])] : []);
    return h("div.branch", feeders.length > 0 && h("div.feeders", feeders), fixtureCard(tournament, fixture));
  };
  const headings = roundsOf(tournament).map((_, round) =>
    h("div", h("h3", roundName(tournament, round)), deadline(tournament, round))
  );
  return h("div.bracket", h("div.bracket-rounds", headings), fixtures.slice(-1).map(branch));
}

/** @param {Tournament} tournament */
export function standings(tournament) {
  const swiss = tournament.about.terms.system === "swiss";
  const rows = tournament.scores.map(({ entrant: seed, played, wins, points, buchholz }, index) => [
    h(
      "span.ranked",
      h("span.place", { "data-place": points > 0 && index + 1 }, index + 1),
      entrant(tournament, seed, { rated: true }),
      tournament.entrants[seed].withdrawn && h("span.badge.bad", t("tournament.withdrawn")),
    ),
    played,
    wins,
    h("b", points),
    ...swiss ? [buchholz] : [],
  ]);
  const headings = [t("stats.player"), t("tournament.played"), t("stats.wins"), t("stats.points")];
  return panel(
    t("tournament.standings"),
    h(
      "div.standings",
      { class: [swiss && "swiss"] },
      dataTable(swiss ? [...headings, t("tournament.buchholz")] : headings, rows),
    ),
    h("p.hint", swiss ? t("tournament.swiss-hint") : t("tournament.points-hint")),
  );
}

/**
 * A league's rounds are many, so all but the current one are folded.
 * @param {Tournament} tournament
 * @param {Map<number, boolean>} unfolded The user's own choices, which last from one drawing to the next.
 */
export function rounds(tournament, unfolded) {
  const all = roundsOf(tournament);
  const { terms } = tournament.about;
  const unfinished = all.findIndex((fixtures) => fixtures.some(({ state }) => state.type !== "decided"));
  const current = (/** @type {number} */ round) =>
    round === unfinished || round === all.length - 1 && (unfinished < 0 || terms.system === "swiss");
  const sections = all.map((fixtures, round) => {
    const playing = fixtures.flatMap(({ slots }) => slots.map(({ entrant }) => entrant));
    const resting = [...tournament.entrants.keys()].filter((seed) => !playing.includes(seed));
    const names = list(resting.map((seed) => entrantName(tournament, seed)));
    const title = h("h3", roundName(tournament, round));
    const body = [
      deadline(tournament, round),
      h("div.fixtures", fixtures.map((fixture) => fixtureCard(tournament, fixture))),
      resting.length > 0 && terms.system !== "swiss" &&
      h("p.hint", t("tournament.resting", { names, count: resting.length })),
    ];
    if (!isLeague(terms)) return h("section.stack.tight", { style: { "--tables": fixtures.length } }, title, body);
    const open = unfolded.get(round) ?? current(round);
    const count = fixtures.filter(({ state }) => state.type === "decided").length;
    const summary = h(
      "summary",
      { "data-key": `round-${round}`, onclick: () => unfolded.set(round, !section.open) },
      title,
      h("span.hint", t("tournament.decided", { count, max: fixtures.length })),
    );
    /** @type {HTMLDetailsElement} */
    const section = h("details.round", { open }, summary, h("div.stack.tight", body));
    return section;
  });
  const count = (tournament.rounds?.length ?? 0) - all.length;
  const toCome = count > 0 && h("p.hint", t("tournament.rounds-to-come", { count }));
  return isLeague(terms) ? panel(null, h("div", sections), toCome) : [h("div.fixture-rounds", sections), toCome];
}
