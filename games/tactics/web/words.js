// Putting the game into words, for the log, the cards and screen readers.

/** @import { Line, MatchDetails } from "warren/contract.d.ts" */
/** @import { Event, Facts, Kind, Piece, Terrain } from "./tactics.d.ts" */
/** @import { Types } from "./game.js" */
import { hasText, language, t } from "warren/kit.js";
import { nameOf } from "./ground.js";

/** @param {Pick<Piece, "kind" | "id">} troop */
export const troopName = ({ kind, id }) => t("tactics.troop", { kind: t(`tactics.kind.${kind}`), id: `${id}` });

/** @param {Terrain | null | undefined} terrain */
export const terrainName = (terrain) => t(`tactics.terrain.${terrain ?? "hole"}`);

/** @param {string} name A shipped map's, or else that of someone's files. */
export const mapName = (name) => hasText(`tactics.map.${name}`) ? t(`tactics.map.${name}`) : name;

/**
 * Life or damage as a player reads it: with one decimal at most, and never something as nothing.
 * @param {number} amount
 */
export const brief = (amount) => amount && Math.max(0.1, Math.round(amount * 10) / 10);

/** @param {number} amount Life or damage. */
export const points = (amount) => brief(amount).toLocaleString(language);

/** @param {number} bonus */
export const percent = (bonus) =>
  t("tactics.percent", { value: `${bonus > 0 ? "+" : bonus < 0 ? "−" : ""}${Math.abs(bonus)}` });

/**
 * @param {Facts} facts
 * @param {Terrain | undefined} terrain
 */
export const bonusOf = (facts, terrain) => facts.terrains.find((it) => it.terrain === terrain)?.bonus ?? 0;

/**
 * @param {Facts} facts
 * @param {Kind} kind
 */
export const statsOf = (facts, kind) => facts.kinds.find((it) => it.kind === kind) ?? facts.kinds[0];

/**
 * @param {Event} event
 * @param {MatchDetails<Types>} context
 * @returns {Line}
 */
export function describe(event, { name }) {
  /** @type {(troop: Piece, key: string, params?: Record<string, string | number>) => Line} */
  const about = (troop, key, params) => ({ seat: troop.seat, text: t(key, { troop: troopName(troop), ...params }) });
  /** @type {(seat: number, key: string, params?: Record<string, number>) => Line} */
  const by = (seat, key, params) => ({ seat, text: t(key, { name: name(seat), ...params }) });
  switch (event.type) {
    case "turn-started":
      return { ...by(event.seat, "tactics.log.turn", { round: event.round }), heading: true };
    case "moved":
      return about(event.troop, "tactics.log.moved", { at: nameOf(event.path.at(-1) ?? event.troop.at) });
    case "taken-back":
      return about(event.troop, "tactics.log.taken-back", { at: nameOf(event.troop.at) });
    case "waited":
      return { ...about(event.troop, "tactics.log.waited"), quiet: true };
    case "struck": {
      const params = {
        target: troopName(event.target),
        damage: brief(event.blow.damage),
        life: brief(event.life_left),
      };
      const key = event.counter ? "tactics.log.countered" : "tactics.log.struck";
      return about(event.striker, event.life_left ? key : `${key}-down`, params);
    }
    case "destroyed":
      return about(event.troop, "tactics.log.destroyed");
    case "timed-out":
      return by(event.seat, "tactics.log.timed-out");
    case "draw-offered":
      return by(event.seat, "tactics.log.draw-offered");
    case "draw-declined":
      return by(event.seat, "tactics.log.draw-declined");
    case "ended": {
      const why = t(`tactics.verdict.${event.verdict}`);
      const { winner } = event;
      if (typeof winner !== "number") return { text: t("tactics.log.drawn", { why }) };
      const resignation = event.verdict === "resignation";
      return { seat: winner, text: t("tactics.log.won", { name: name(winner), why }), resignation };
    }
  }
}
