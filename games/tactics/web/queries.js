// Questions for the services that keep a match's map and armies. In a replay they answer as of the event on screen.

/** @import { MatchContext } from "warren/contract.d.ts" */
/** @import { Answer, Query } from "./tactics.d.ts" */
/** @import { Types } from "./game.js" */

/**
 * @param {MatchContext<Types>} context
 * @param {"board.query" | "army.query"} command
 * @param {Query} query
 */
export const askService = (
  { call, about, at },
  command,
  query,
) => /** @type {Promise<Answer>} */ (call(command, { match: about.match, at: at(), query }));
