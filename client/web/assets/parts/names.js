// What to call the players of a match, and how it ended.

/** @import { Level, MatchInfo, Standings } from "../../types/protocol.d.ts" */
import { list } from "../core/format.js";
import { t } from "../core/text.js";

/** @type {Level[]} */
export const LEVELS = ["random", "casual", "strong"];

/** @param {Level} level */
export const botTitle = (level) => t(`bot.${level}`);

/**
 * A different name for each seat.
 * @param {MatchInfo} about
 */
export function namesOf({ players }) {
  const bots = t("bot.names").split(" ");
  const names = players.map(({ name, bot }, seat) => name ?? (bot ? bots[seat % bots.length] : t("player.deleted")));
  const isShared = (/** @type {string} */ name) => names.indexOf(name) !== names.lastIndexOf(name);
  return names.map((name, seat) => isShared(name) ? t("player.numbered", { name, number: seat + 1 }) : name);
}

/**
 * The seats in first place, or none if everyone shares it.
 * @param {Standings} result
 */
export function winnersOf({ seats }) {
  const first = [...seats.keys()].filter((seat) => seats[seat].place === 1);
  return first.length === seats.length ? [] : first;
}

/**
 * Who won, in a few words.
 * @param {MatchInfo} about
 * @param {Standings} result
 */
export function verdict(about, result) {
  const winners = winnersOf(result).map((seat) => namesOf(about)[seat]);
  if (winners.length) return t("result.won", { names: list(winners), count: winners.length });
  return result.ending === "closed" ? t("result.closed") : t("result.draw");
}
