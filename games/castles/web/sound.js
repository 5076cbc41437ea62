// Something happens at every tick, so only the player's own marches and battles are heard, and those seldom.

/** @import { Sound } from "warren/contract.d.ts" */
/** @import { Event } from "./castles.d.ts" */

const GAP_MS = { move: 1000, hit: 2500 };

/**
 * @param {number[]} seats Those who only watch have none, and hear everyone.
 * @returns {(event: Event) => Sound | undefined}
 */
export function sounds(seats) {
  const last = { move: -Infinity, hit: -Infinity };
  const isHeard = (/** @type {{ seat: number }} */ { seat }) => !seats.length || seats.includes(seat);
  return (event) => {
    const marches = event.type === "departed" && isHeard(event);
    const sound = marches ? "move" : event.type === "fought" && event.blows.some(isHeard) && "hit";
    if (!sound || performance.now() - last[sound] < GAP_MS[sound]) return;
    last[sound] = performance.now();
    return sound;
  };
}
