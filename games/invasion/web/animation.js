// Plays events out on the map, on the way from one view to the next.

/** @import { Sound } from "warren/contract.d.ts" */
/** @import { Event, View } from "./invasion.d.ts" */
/** @import { GameMap } from "./map.js" */
/** @import { tray } from "./tray.js" */
import { animate, playSound, wait } from "warren/kit.js";
import { colourOf } from "./common.js";

/** A single roll, and each roll of an assault. */
const ROLL_MS = 480;
const QUICK_ROLL_MS = 260;
/** Of a long assault, only the last rolls are shown falling. */
const SHOWN_ROLLS = 4;

/** @type {Partial<Record<Event["type"], Sound>>} */
const SOUNDS = {
  placed: "move",
  spread: "move",
  fortified: "move",
  "moved-in": "move",
  rolled: "dice",
  conquered: "hit",
};

/** @param {Event} event */
export const soundOf = (event) => SOUNDS[event.type];

/**
 * @typedef {object} Parts
 * @property {GameMap} map
 * @property {ReturnType<typeof tray>} dice
 * @property {(ids: number[]) => void} reveal
 * @property {(seat: number) => boolean} isOwn
 */

/**
 * @param {Parts} parts
 * @param {View} before
 * @param {View} view
 * @param {Event[]} events
 */
export async function playEvents({ map, dice, reveal, isOwn }, before, view, events) {
  const holdings = { ...before.holdings };
  const rolls = events.filter(({ type }) => type === "rolled").length;
  let rollsLeft = rolls;

  /** @type {(id: number, change: number, owner?: number) => void} */
  function add(id, change, owner = holdings[id].owner) {
    holdings[id] = { owner, armies: (holdings[id]?.armies ?? 0) + change };
    map.territories[id].draw({ holding: holdings[id], colour: colourOf(view, owner) });
  }

  /** @type {(id: number, change: number) => void} */
  function show(id, change) {
    add(id, change);
    map.float(id, change);
  }

  /** @type {(way: number[], seat: number, armies: number) => Promise<void>} */
  async function move(way, seat, armies) {
    add(way[0], -armies);
    await map.march(way, colourOf(view, seat), armies);
    add(way[way.length - 1], armies, seat);
  }

  for (const event of events) {
    const sound = soundOf(event);
    if (sound) playSound(sound);
    switch (event.type) {
      case "dealt":
        await Promise.all(event.owners.map(async (owner, id) => {
          await wait(id / event.owners.length * 700);
          add(id, 1, owner);
          await animate(map.territories[id].token, { transform: ["scale(0)", "scale(1.2)", "none"] }, 250);
        }));
        break;
      case "placed":
        show(event.territory, event.armies);
        if (before.play.phase !== "reinforce" || isOwn(event.seat)) break;
        reveal([event.territory]);
        await wait(200);
        break;
      case "spread":
        for (const { territory, armies } of event.placements) show(territory, armies);
        break;
      case "rolled": {
        const { from, to } = event.battle;
        const seen = rollsLeft-- <= SHOWN_ROLLS;
        if (seen) {
          reveal([from, to]);
          map.trace([from, to], "attack");
          await dice.show(view.board, event, rolls > 1 ? QUICK_ROLL_MS : ROLL_MS);
        }
        (seen ? show : add)(from, -event.attacker_lost);
        (seen ? show : add)(to, -event.defender_lost);
        if (seen) await wait(140);
        break;
      }
      case "conquered":
        await move([event.battle.from, event.battle.to], event.battle.attacker, event.armies);
        break;
      case "moved-in":
        if (event.armies) await move([event.battle.from, event.battle.to], event.battle.attacker, event.armies);
        break;
      case "fortified":
        reveal(event.path);
        map.trace(event.path, "march");
        await move(event.path, event.seat, event.armies);
        break;
    }
  }
}
