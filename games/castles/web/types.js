// The game's types, under short names.

/** @import * as Shell from "warren/contract.d.ts" */
/** @import * as Generated from "./castles.d.ts" */

/**
 * @typedef {{ View: Generated.View, Event: Generated.Event, Action: Generated.Action, Query: Generated.Query,
 *   Answer: Generated.Answer, Options: Generated.Options, Facts: Generated.Facts }} Types
 * @typedef {Shell.MatchContext<Types>} Context
 * @typedef {Shell.Moment<Types>} Moment
 */

export {};
