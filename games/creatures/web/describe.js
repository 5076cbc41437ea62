// Events in words, for the log, for screen readers and for the caption under the field.

/** @import { Line, MatchDetails } from "warren/contract.d.ts" */
/** @import { Event, View } from "./creatures.d.ts" */
/** @import { Types } from "./common.js" */
import { t } from "warren/kit.js";
import { phrase } from "./common.js";

/**
 * The name that came with the team, or else the player's.
 * @param {View} view
 * @param {number} seat
 * @param {MatchDetails<Types>} context
 */
export const trainer = (view, seat, { name }) => view.sides[seat].trainer || name(seat);

/** @param {number} percent */
export const verdict = (percent) =>
  percent > 100 ? "strong" : percent === 100 ? "plain" : percent > 0 ? "weak" : "none";

/**
 * @param {Event} event
 * @param {MatchDetails<Types> & { view: View }} context
 * @returns {Line | null}
 */
export function describe(event, context) {
  const seat = "seat" in event ? event.seat : "place" in event && "seat" in event.place ? event.place.seat : undefined;
  const owner = seat === undefined ? "" : trainer(context.view, seat, context);
  const creature = "creature" in event && event.creature || "";
  const named = creature && t("creatures.log.whose", { trainer: owner, creature });
  /** @type {(text: string, quiet?: boolean) => Line} */
  const line = (text, quiet) => ({ seat, text, quiet });
  /** @param {string} text */
  const own = (text) => line(text.replaceAll("{name}", () => creature || owner));
  /** @type {(hit: { critical?: boolean }, text: string) => Line} */
  const blow = ({ critical }, text) => line(critical ? `${t("creatures.log.critical")} ${text}` : text);
  switch (event.type) {
    case "turn-began":
      return { text: t("creatures.turn", { turn: event.turn }), heading: true };
    case "teams-shown":
      return { text: t("creatures.log.teams-shown"), heading: true };
    case "entered":
      return line(t(event.switched ? "creatures.log.switched" : "creatures.log.entered", { trainer: owner, creature }));
    case "used":
      return line(t("creatures.log.used", { creature: named, move: event.name }));
    case "failed":
      return event.why === "blocked" ? null : line(t(`creatures.log.failed.${event.why}`));
    case "hit":
      return blow(event, t(`creatures.log.hit.${verdict(event.effectiveness)}`, { creature, amount: event.amount }));
    case "absorbed":
      return blow(event, t("creatures.log.absorbed", { creature, effect: phrase(event.by), amount: event.amount }));
    case "hits-counted":
      return line(t("creatures.log.hits", { count: event.hits }));
    case "switch-asked":
    case "forced-out":
      return line(t(`creatures.log.${event.type}`, { creature: named }));
    case "item-triggered":
      return line(t("creatures.log.item-triggered", { creature, item: phrase(event.item) }), true);
    case "item-lost":
      return line(
        t(event.used ? "creatures.log.item-used" : "creatures.log.item-lost", { creature, item: phrase(event.item) }),
      );
    case "hurt":
    case "healed":
      return line(
        t(`creatures.log.${event.type}`, { creature, amount: event.amount, cause: phrase(event.cause) }),
        true,
      );
    case "shifted":
    case "aim-shifted": {
      const params = { creature, stat: t(`creatures.stat-name.${event.stat}`), count: Math.abs(event.by) };
      return line(t(event.by > 0 ? "creatures.log.raised" : "creatures.log.lowered", params));
    }
    case "sapped":
      return line(t("creatures.log.sapped", { creature, move: event.name, pp: event.pp }), true);
    case "triggered":
      return line(t("creatures.log.triggered", { creature, ability: event.ability }), true);
    case "began":
    case "lifted":
    case "blocked":
    case "said":
      return event.text ? own(phrase(event.text)) : null;
    case "knocked-out":
      return line(t("creatures.log.knocked-out", { creature: named }));
    case "ended": {
      const { winner, ending } = event;
      if (winner === undefined || winner === null) return { text: t("creatures.log.draw"), heading: true };
      const key = ending === "limit" ? "creatures.log.won-on-hp" : "creatures.log.won";
      return { seat: winner, text: t(key, { trainer: trainer(context.view, winner, context) }), heading: true };
    }
    default:
      return null;
  }
}
