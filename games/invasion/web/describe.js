// Events in words, for the log and for screen readers.

/** @import { Game } from "warren/contract.d.ts" */
/** @import { Types } from "./common.js" */
import { cardName } from "./cards.js";

/** @type {Game<Types>["describe"]} */
export function describe(event, { t, name, seats, view: { board } }) {
  const place = (/** @type {number} */ id) => board.territories[id].name;
  /** @type {(seat: number, key: string, params?: Record<string, string | number>) => { seat: number, text: string }} */
  const by = (seat, key, params) => ({ seat, text: t(key, { name: name(seat), ...params }) });

  switch (event.type) {
    case "order-drawn":
      return t("invasion.log.order", { names: event.order.map(name).join(", ") });
    case "colour-chosen":
      return by(event.seat, "invasion.log.colour", { colour: t(`invasion.colour.${event.colour}`) });
    case "dealt":
      return t("invasion.log.dealt", { count: event.armies });
    case "placed":
      return {
        ...by(event.seat, "invasion.log.placed", { count: event.armies, to: place(event.territory) }),
        quiet: true,
      };
    case "spread":
      return by(event.seat, "invasion.log.spread", { count: event.placements.reduce((sum, it) => sum + it.armies, 0) });
    case "turn-began":
      return {
        ...by(event.seat, "invasion.log.turn", { round: event.round, count: event.armies + event.bonus }),
        heading: true,
      };
    case "reinforced":
      return event.lost ? by(event.seat, "invasion.log.forfeited", { count: event.lost }) : null;
    case "challenged":
      return by(event.battle.defender, "invasion.log.challenged", { to: place(event.battle.to) });
    case "rolled": {
      const { battle: { attacker, from, to, assault }, red, blue, attacker_lost: lost, defender_lost: destroyed } =
        event;
      const key = !lost ? "invasion.log.hit" : destroyed ? "invasion.log.split" : "invasion.log.repelled";
      const dice = { red: red.join(" "), blue: blue.join(" ") };
      return { ...by(attacker, key, { from: place(from), to: place(to), ...dice, lost, destroyed }), quiet: assault };
    }
    case "conquered": {
      const { attacker, defender, to } = event.battle;
      return by(attacker, "invasion.log.conquered", { to: place(to), loser: name(defender), count: event.armies });
    }
    case "eliminated":
      return by(event.by, "invasion.log.eliminated", { loser: name(event.seat) });
    case "cards-taken":
      return by(event.seat, "invasion.log.cards-taken", {
        loser: name(event.from),
        cards: t("invasion.cards", { count: event.count }),
      });
    case "move-in-offered":
      return null;
    case "moved-in": {
      const { battle: { attacker, to }, armies } = event;
      return armies ? by(attacker, "invasion.log.moved-in", { to: place(to), armies }) : null;
    }
    case "trade-demanded":
      return by(event.seat, "invasion.log.trade-demanded");
    case "traded":
      return by(event.seat, "invasion.log.traded", {
        cards: event.cards.map(cardName).join(", "),
        armies: event.armies,
      });
    case "card-earned":
      return by(event.seat, "invasion.log.card-earned");
    case "card-drawn":
      // On a shared device, everyone reads the log.
      return seats.length > 1 ? null : by(event.seat, "invasion.log.card-drawn", { card: cardName(event.card) });
    case "fortified": {
      const [from, to] = [event.path[0], event.path[event.path.length - 1]].map(place);
      return by(event.seat, "invasion.log.fortified", { from, to, count: event.armies });
    }
    case "turn-passed":
      return by(event.seat, event.timed_out ? "invasion.log.timed-out" : "invasion.log.passed");
    case "defence-set":
      return by(event.seat, `invasion.log.defence.${event.defence}`);
    case "resigned":
      return { ...by(event.seat, "invasion.log.resigned"), resignation: true };
    case "ended":
      return event.ending === "limit" ? t("invasion.log.limit") : null;
  }
}
