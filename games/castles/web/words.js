// Counts, times and events in words.

/** @import { Line } from "warren/contract.d.ts" */
/** @import { Event, Goods, People, Sight, View } from "./castles.d.ts" */
import { t } from "warren/kit.js";
import { camps, total, zoneName } from "./model.js";

/** @typedef {(seat: number) => string} Name */

/** "3 workers, 1 attacker" or "2 wood". @param {People | Goods} counts */
export const listed = (counts) =>
  Object.entries(counts).map(([sort, count]) => t(`castles.count.${sort}`, { count })).join(", ") ||
  t("castles.nothing");

/**
 * So many ticks as minutes and seconds.
 * @param {View} view
 * @param {number} ticks
 */
export function duration(view, ticks) {
  const seconds = Math.max(0, Math.ceil(ticks * view.tick_ms / 1000));
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/**
 * What a zone is, in a word or two.
 * @param {Sight | undefined} sight
 */
export function state(sight) {
  if (!sight) return t("castles.zone.unexplored");
  if (sight.rivals) return t("castles.zone.battle");
  return t(sight.castle ? "castles.zone.castle" : sight.building ? "castles.zone.site" : "castles.zone.open");
}

/**
 * A zone for a screen reader.
 * @param {View} view
 * @param {number} zone
 * @param {Name} name
 */
export function zoneLabel(view, zone, name) {
  const sight = view.zones[zone];
  const people = camps(sight).map((camp) =>
    `${name(camp.seat)}: ${t("castles.people", { count: total(camp.people) })}`
  );
  const stale = typeof sight?.seen === "number" ? [t("castles.zone.stale")] : [];
  return [zoneName(view.grid, zone), state(sight), ...people, ...stale].join(", ");
}

/**
 * Only what deserves a line of its own. Births, mining and deaths come every tick, and the feed adds those up.
 * @param {Event} event
 * @param {{ name: Name, view: View }} context
 * @returns {Line | null}
 */
export function describe(event, { name, view }) {
  const seat = "seat" in event ? event.seat : undefined;
  const params = {
    zone: "zone" in event ? zoneName(view.grid, event.zone) : "",
    name: seat === undefined ? "" : name(seat),
    goods: "goods" in event ? listed(event.goods) : "",
  };
  switch (event.type) {
    case "began":
    case "building-started":
    case "building-halted":
    case "castle-built":
    case "found":
    case "looted":
      return { seat, text: t(`castles.event.${event.type}`, params) };
    case "battle-won":
    case "battle-lost":
      return { seat, text: t(`castles.event.${event.type}${total(event.goods) ? ".goods" : ""}`, params) };
    case "exhausted":
      return { text: t(`castles.event.exhausted.${event.resource}`, params) };
    case "turned-back":
      return { seat, text: t("castles.event.turned-back", { ...params, zone: zoneName(view.grid, event.to) }) };
    case "battle-started":
      return { text: t("castles.event.battle-started", { ...params, names: event.seats.map(name).join(", ") }) };
    case "out": {
      const names = event.seats.map(name).join(", ");
      return { seat: event.seats[0], text: t(`castles.event.${event.fate}`, { names, count: event.seats.length }) };
    }
    case "tick":
      return event.tick === view.numbers.truce_ticks ? { text: t("castles.event.truce-over"), heading: true } : null;
    default:
      return null;
  }
}
