// Combinations and events in words.

/** @import { Choice, Line } from "warren/contract.d.ts" */
/** @import { Types } from "./types.js" */
/** @import { Combination, Event, Payment, TieBreak, View } from "./dice421.d.ts" */
import { t } from "warren/kit.js";

/** @typedef {(seat: number) => string} Name */

/** @param {Combination} combination */
export const digits = ({ faces }) => faces.join("");

/** @param {Combination} combination */
export const title = (combination) => t(`dice421.kind.${combination.kind}`, { digits: digits(combination) });

/**
 * @param {Payment} payment
 * @param {Name} name
 */
export function payment({ from, to, tokens: count, cause }, name) {
  if (typeof from === "number") return t("dice421.gave", { from: name(from), to: name(to), count });
  return t(cause === "nenette" ? "dice421.took.nenette" : "dice421.took", { name: name(to), count });
}

/**
 * @param {TieBreak} tieBreak
 * @param {Name} name
 */
export const tieBreak = ({ purpose, tosses }, name) =>
  `${t(`dice421.tie.${purpose}`)}: ${
    tosses.map(({ seat, die }) => t("dice421.toss", { name: name(seat), die })).join(", ")
  }.`;

/**
 * @param {Event} event
 * @param {{ name: Name, view: View }} context
 * @returns {Line | Line[] | null}
 */
export function describe(event, { name, view }) {
  switch (event.type) {
    case "game-began":
      return (view.options.wins ?? 1) > 1 ? { text: t("dice421.game", { game: event.game }), heading: true } : null;
    case "round-began":
      return { text: t(`dice421.round.${event.phase}`, { round: event.round }), heading: true };
    case "rolled": {
      const kept = event.dice.filter((_, index) => event.kept[index]).join(", ");
      const first = view.by_the_day ? "dice421.rolled.for" : "dice421.rolled";
      const key = kept ? "dice421.rolled.keeping" : event.number > 1 ? "dice421.rolled.again" : first;
      return { seat: event.seat, text: t(key, { name: name(event.seat), kept, roll: title(event.combination) }) };
    }
    case "stood":
    case "timed-out":
    case "left": {
      const text = t(`dice421.${event.type}`, { name: name(event.seat) });
      return { seat: event.seat, text, resignation: event.type === "left" };
    }
    case "tie-broken":
      return { text: tieBreak(event, name) };
    case "judged": {
      const who = { best: name(event.best), worst: name(event.worst), roll: digits(event.combination) };
      return { seat: event.best, text: t("dice421.judged", who) };
    }
    case "paid":
      return { seat: event.to, text: payment(event, name) };
    case "game-won":
      return event.seats.map((seat) => ({ seat, text: t("dice421.won", { name: name(seat) }) }));
    case "turn-began":
    case "ended":
      return null;
  }
}

/**
 * @param {Choice<Types>} choice
 * @param {{ view: View }} context
 */
export function describeChoice({ actions: [action] }, { view }) {
  const hand = view.turn?.hand;
  if (!hand) return [];
  if (action.type !== "reroll") return [t("dice421.choice.stand", { roll: digits(hand.combination) })];
  const kept = hand.dice.filter((_, index) => action.keep[index]).join(", ");
  return [t(kept ? "dice421.choice.keep" : "dice421.choice.reroll", { kept })];
}
