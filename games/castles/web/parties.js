// Quick ways to say who goes, and journeys of more than one move.

/** @import { Action, CampView, Event, Goods, People, View } from "./castles.d.ts" */
import { beside, campOf, least, minus, numbersOf, place, staying, total, zip } from "./model.js";

/** @typedef {{ people: People, carry: Goods }} Party */
/** @typedef {keyof typeof PRESETS} Preset */

/** @param {People} people */
const half = (people) => zip(people, {}, (count) => Math.ceil(count / 2));

/** In the order of their keys, from 1. @satisfies {Record<string, (people: People, view: View) => Partial<Party>>} */
export const PRESETS = {
  one(people) {
    const kind = /** @type {const} */ (["commoner", "attacker", "defender", "worker"]).find((it) => people[it]);
    return { people: kind && { [kind]: 1 } };
  },
  half: (people) => ({ people: half(people) }),
  army: ({ attacker, defender }) => ({ people: { attacker, defender } }),
  settlers({ commoner, worker }, view) {
    const cost = numbersOf(view).castle_cost;
    return { people: half({ commoner, worker }), carry: { wood: cost, gold: cost, iron: cost } };
  },
  all: (people) => ({ people }),
};

/**
 * As much of a choice as a camp has.
 * @param {Preset | Party} choice
 * @param {CampView} camp
 * @param {View} view
 * @returns {Party}
 */
export function availableParty(choice, camp, view) {
  const [people, spare] = [staying(camp), camp.command?.spare ?? {}];
  /** @type {Partial<Party>} */
  const wanted = typeof choice === "string" ? PRESETS[choice](people, view) : choice;
  const going = least(wanted.people ?? {}, people);
  return { people: going, carry: total(going) === total(people) ? spare : least(wanted.carry ?? {}, spare) };
}

/**
 * A shortest way between two zones, both included, which keeps to the player's own land where it can.
 * @param {View} view
 * @param {number | null} seat
 * @param {number} from
 * @param {number} to
 * @returns {number[]}
 */
export function route(view, seat, from, to) {
  const [here, there] = [place(view.grid, from), place(view.grid, to)];
  const steps = [
    here.x === there.x ? null : beside(view.grid, from, here.x < there.x ? "east" : "west"),
    here.y === there.y ? null : beside(view.grid, from, here.y < there.y ? "south" : "north"),
  ].filter((zone) => zone !== null);
  const next = steps.find((zone) => campOf(view, zone, seat)) ?? steps[0];
  return next === undefined ? [from] : [from, ...route(view, seat, next, to)];
}

/**
 * The server takes one move at a time, and none from people at rest. This gives each as soon as it can be given.
 * @param {(action: Action) => Promise<boolean>} send
 */
export function journeys(send) {
  /** `sent` is the tick in which the next move was ordered. @type {Set<Party & { route: number[], sent?: number }>} */
  const underWay = new Set();

  /**
   * @param {View} view
   * @param {number} seat
   */
  function advance(view, seat) {
    const busy = new Set([...underWay].filter((it) => it.sent !== undefined).map((it) => it.route[0]));
    for (const journey of underWay) {
      const [from, to] = journey.route;
      const camp = campOf(view, from, seat);
      if (journey.sent !== undefined || busy.has(from)) continue;
      const { people, carry } = camp ? availableParty(journey, camp, view) : { people: {}, carry: {} };
      if (!total(people)) underWay.delete(journey);
      else if (!total(minus(people, camp?.command?.ready ?? {}))) {
        // The last to leave take the stores anyway, and building may use some before the order arrives.
        const load = total(people) === total(camp?.people) ? {} : carry;
        Object.assign(journey, { people, carry, sent: view.tick });
        busy.add(from);
        send({ type: "move", from, to, people, carry: load }).then((accepted) => accepted || underWay.delete(journey));
      }
    }
  }

  /**
   * A journey ends at its goal, in a battle, or when the truce turns it back.
   * @param {Event[]} events
   * @param {View} view
   * @param {number} seat
   */
  function follow(events, view, seat) {
    for (const journey of underWay) {
      const { route: [from, to], sent } = journey;
      const left = events.some((it) => it.type === "departed" && it.seat === seat && it.zone === from);
      if (sent === undefined) continue;
      if (left && journey.route.length > 2 && !view.zones[to]?.rivals) {
        Object.assign(journey, { route: journey.route.slice(1), sent: undefined });
      } else if (left || events.some((it) => it.type === "turned-back" && it.zone === from && it.to === to)) {
        underWay.delete(journey);
      } else if ((view.tick - sent) * view.tick_ms > LOST_MS + view.tick_ms) underWay.delete(journey);
    }
  }

  return {
    advance,
    follow,
    begin: (/** @type {Party} */ party, /** @type {number[]} */ route) => underWay.add({ ...party, route }),
    routes: () => [...underWay].map((it) => it.route),
    /** Calls off what has not yet been ordered. */
    halt: () => underWay.clear(),
  };
}

/** A party not heard of for this long died before it could leave. */
const LOST_MS = 3000;
