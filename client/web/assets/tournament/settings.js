// The fields of the form for a new tournament that say how it is run.

/** @import { GameInfo, Pace, PairingSystem } from "../../types/protocol.d.ts" */
import { duration } from "../core/format.js";
import { daysOf, paceField } from "../parts/pace.js";
import { choice, select, t, toggle } from "../ui/index.js";
import { span } from "./words.js";

/**
 * What the host has chosen. Some of it is only for a league, or only for an evening.
 * @typedef {object} Settings
 * @property {boolean} league
 * @property {PairingSystem} system
 * @property {number} seats
 * @property {number | null} rounds
 * @property {Pace} pace
 * @property {number | null} roundDays
 * @property {number} waitMinutes
 * @property {boolean} unlisted
 * @property {boolean} rated
 */

/** @type {PairingSystem[]} */
const SYSTEMS = ["knockout", "round-robin", "swiss"];
const WAIT_MINUTES = [1, 2, 5, 15, 60];
const ROUND_DAYS = [1, 3, 7, 14, 30];
const USUAL_ROUND_DAYS = 7;
const MAX_ROUNDS = 15;

/** @returns {Settings} */
export const usualSettings = () => ({
  league: false,
  system: "knockout",
  seats: 0,
  rounds: null,
  pace: { type: "daily", days: 1 },
  roundDays: USUAL_ROUND_DAYS,
  waitMinutes: 5,
  unlisted: false,
  rated: false,
});

/**
 * The terms that these settings come to in a game.
 * @param {Settings} settings
 * @param {GameInfo} info
 */
export function termsOf({ league, seats, rounds, roundDays, waitMinutes, unlisted, rated, ...chosen }, info) {
  const system = chosen.system === "swiss" && info.min_seats > 2 ? "round-robin" : chosen.system;
  /** @type {Pace} */
  const pace = league && !info.real_time ? chosen.pace : { type: "live" };
  const days = daysOf(pace) ? system === "knockout" ? null : roundDays : roundDays ?? USUAL_ROUND_DAYS;
  return {
    system,
    seats: system === "swiss" ? 2 : seats,
    rounds: system === "swiss" ? rounds : null,
    pace,
    round_days: league ? days : null,
    wait_minutes: league ? null : waitMinutes,
    unlisted,
    rated,
  };
}

/**
 * @param {Settings} settings
 * @param {GameInfo} info
 * @param {(changes: Partial<Settings>) => void} change
 */
export function settingFields(settings, info, change) {
  const { min_seats: min, max_seats: max } = info;
  const terms = termsOf(settings, info);
  const swiss = terms.system === "swiss";
  return [
    choice({
      label: t("tournament.new.length"),
      options: [[false, t("tournament.new.evening")], [true, t("tournament.new.league")]],
      value: settings.league,
      hint: settings.league ? t("tournament.new.league-hint") : t("tournament.new.evening-hint"),
      onChange: (league) => change({ league, system: league ? "round-robin" : "knockout" }),
    }),
    choice({
      label: t("tournament.new.system"),
      options: SYSTEMS.filter((it) => it !== "swiss" || min <= 2).map((it) => [it, t(`tournament.system.${it}`)]),
      value: terms.system,
      hint: t(`tournament.hint.${terms.system}`),
      onChange: (system) => change({ system }),
    }),
    swiss && roundsField(settings.rounds, (rounds) => change({ rounds })),
    max > min && !swiss && select({
      label: t("tournament.new.seats"),
      options: Array.from({ length: max - min + 1 }, (_, more) => [min + more, t("game.seats", { min: min + more })]),
      value: terms.seats,
      onChange: (seats) => change({ seats }),
    }),
    toggle({
      label: t("visibility.unlisted"),
      value: terms.unlisted,
      hint: t("visibility.unlisted.hint"),
      onChange: (unlisted) => change({ unlisted }),
    }),
    toggle({
      label: t("table.rated"),
      value: terms.rated,
      hint: t("tournament.new.rated-hint"),
      onChange: (rated) => change({ rated }),
    }),
  ];
}

/**
 * How much time the players have.
 * @param {Settings} settings
 * @param {GameInfo} info
 * @param {(changes: Partial<Settings>) => void} change
 */
export function timeFields(settings, info, change) {
  const terms = termsOf(settings, info);
  if (settings.league) {
    return [
      paceField(info, terms.pace, (pace) => change({ pace })),
      daysField(terms, (roundDays) => change({ roundDays })),
    ];
  }
  return select({
    label: t("tournament.new.wait"),
    options: WAIT_MINUTES.map((it) => [it, duration(it * 60_000)]),
    value: settings.waitMinutes,
    hint: t("tournament.new.wait-hint"),
    onChange: (waitMinutes) => change({ waitMinutes }),
  });
}

/**
 * @param {number | null} value
 * @param {(rounds: number | null) => void} onChange
 */
function roundsField(value, onChange) {
  const counts = [null, ...Array.from({ length: MAX_ROUNDS }, (_, index) => index + 1)];
  return select({
    label: t("tournament.new.rounds"),
    options: counts.map((count) => [count, count ? `${count}` : t("tournament.new.rounds-usual")]),
    value,
    onChange,
  });
}

/**
 * @param {ReturnType<typeof termsOf>} terms
 * @param {(days: number | null) => void} onChange
 */
function daysField({ pace, system, round_days: value }, onChange) {
  const daily = daysOf(pace) > 0;
  const none = system === "swiss" ? t("tournament.new.no-deadline") : t("tournament.new.all-at-once");
  return !(daily && system === "knockout") && select({
    label: t("tournament.new.round-days"),
    options: [...ROUND_DAYS, ...daily ? [null] : []].map((days) => [days, days ? span(days * 24 * 60) : none]),
    value,
    hint: daily ? value ? t("tournament.daily-hint") : undefined : t("tournament.new.round-days-hint"),
    onChange,
  });
}
