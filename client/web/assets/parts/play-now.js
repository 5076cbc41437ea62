// A match in one click.

/** @import { Level, SeatPlan } from "../../types/protocol.d.ts" */
import { loadGame } from "../core/games.js";
import { call } from "../core/session.js";
import { recall } from "../ui/index.js";
import { goToTable } from "./go-to-table.js";
import { mayEnter } from "./login.js";

/** A bot of the skill that was last chosen on the home page. @returns {SeatPlan} */
export const computer = () => ({ type: "bot", level: recall("level", /** @type {Level} */ ("casual")) });

/**
 * Opens a table with the game's defaults.
 * @param {string} name
 * @param {SeatPlan} other Who takes the other seats.
 * @param {string} [entry] The gallery's entry to play.
 */
export async function playNow(name, other, entry) {
  if (!await mayEnter()) return;
  const { info, game, defaults, untimed } = await loadGame(name);
  const count = other.type === "bot" ? game.seats ?? info.min_seats : info.min_seats;
  const seats = [{ type: "me" }, ...Array(count - 1).fill(other)];
  const draft = { options: structuredClone(other.type === "bot" ? untimed : defaults), content: {} };
  if (entry) game.gallery?.choose(draft, entry);
  goToTable(await call("table.create", { game: name, seats, ...draft, visibility: "unlisted", stand_ins: true }));
}
