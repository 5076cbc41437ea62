// A tournament under way: a knockout's bracket, or a round robin's standings and rounds.

/** @import { Fixture, Tournament } from "../../types/protocol.d.ts" */
import { list } from "../core/format.js";
import { dataTable, h, panel, t } from "../ui/index.js";
import { entrant, fixtureCard } from "./fixture.js";
import { entrantName, roundName, roundsOf } from "./words.js";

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
  const headings = roundsOf(tournament).map((_, round) => h("h3", roundName(tournament, round)));
  return h("div.bracket", h("div.bracket-rounds", headings), fixtures.slice(-1).map(branch));
}

/** @param {Tournament} tournament */
export function standings(tournament) {
  const rows = tournament.scores.map(({ entrant: seed, played, wins, points }, index) => [
    h(
      "span.ranked",
      h("span.place", { "data-place": points > 0 && index + 1 }, index + 1),
      entrant(tournament, seed),
      tournament.entrants[seed].withdrawn && h("span.badge.bad", t("tournament.withdrawn")),
    ),
    played,
    wins,
    h("b", points),
  ]);
  return panel(
    t("tournament.standings"),
    h(
      "div.standings",
      dataTable([t("stats.player"), t("tournament.played"), t("stats.wins"), t("stats.points")], rows),
    ),
    h("p.hint", t("tournament.points-hint")),
  );
}

/** @param {Tournament} tournament */
export const rounds = (tournament) =>
  roundsOf(tournament).map((fixtures, round) => {
    const playing = fixtures.flatMap(({ slots }) => slots.map(({ entrant }) => entrant));
    const resting = [...tournament.entrants.keys()].filter((seed) => !playing.includes(seed));
    const names = list(resting.map((seed) => entrantName(tournament, seed)));
    return h(
      "section.stack.tight",
      { style: { "--tables": fixtures.length } },
      h("h3", roundName(tournament, round)),
      h("div.fixtures", fixtures.map((fixture) => fixtureCard(tournament, fixture))),
      resting.length > 0 && h("p.hint", t("tournament.resting", { names, count: resting.length })),
    );
  });
