// What to call the parts of a tournament, and where they are.

/** @import { Fixture, Player, Tournament, TournamentTerms } from "../../types/protocol.d.ts" */
import { currentRoute } from "../core/router.js";
import { session } from "../core/session.js";
import { language, t } from "../core/text.js";
import { botTitle } from "../parts/names.js";
import { daysOf } from "../parts/pace.js";

/** @param {string} tournament */
export const tournamentRoute = (tournament) => `#/tournament/${tournament}`;

/**
 * A match, with the way back to its tournament.
 * @param {string} match
 * @param {string} tournament
 */
export const matchRoute = (match, tournament) => `#/match/${match}?tournament=${tournament}`;

/** The tournament that led to the match on the screen, if one did. */
export const tournamentBehind = () => currentRoute().query.get("tournament");

/** @param {Player} player */
export const playerName = ({ name, bot }) => name ?? (bot ? botTitle(bot) : t("player.deleted"));

/**
 * An entrant's name, with a number if there are several of it.
 * @param {Tournament} tournament
 * @param {number} seed
 */
export function entrantName({ entrants }, seed) {
  const name = playerName(entrants[seed].player);
  const alike = entrants.filter(({ player }) => playerName(player) === name);
  return alike.length > 1 ? t("tournament.numbered", { name, number: alike.indexOf(entrants[seed]) + 1 }) : name;
}

/** @param {TournamentTerms} terms */
export const systemName = ({ system }) => t(`tournament.system.${system}`);

/**
 * Whether it is played over days, with no call of a few minutes.
 * @param {TournamentTerms} terms
 */
export const isLeague = ({ round_days: days, pace }) => !!days || daysOf(pace) > 0;

/** @param {Tournament} tournament */
export const isHosting = ({ about }) => about.host.id === session.user?.id;

/**
 * A day and a time within the coming or the past months.
 * @param {number} at
 */
export const moment = (at) =>
  new Date(at).toLocaleString(language, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });

/**
 * A length of time, in the largest unit that it is a whole number of.
 * @param {number} minutes
 */
export function span(minutes) {
  const [unit, size] = minutes % 1440 === 0 ? ["day", 1440] : minutes % 60 === 0 ? ["hour", 60] : ["minute", 1];
  return (minutes / size).toLocaleString(language, { style: "unit", unit, unitDisplay: "long" });
}

/**
 * The fixtures of each round.
 * @param {Tournament} tournament
 * @returns {Fixture[][]}
 */
export const roundsOf = ({ fixtures }) =>
  [...new Set(fixtures.map(({ round }) => round))].map((round) => fixtures.filter((it) => it.round === round));

/**
 * @param {Tournament} tournament
 * @param {number} round
 */
export function roundName({ about, fixtures }, round) {
  const toGo = about.terms.system === "knockout" ? (fixtures.at(-1)?.round ?? 0) - round : null;
  if (toGo === 0) return t("tournament.final");
  return toGo === 1 ? t("tournament.semi-finals") : t("tournament.round", { number: round + 1 });
}
