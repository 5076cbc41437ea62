// The game's types, under short names.

/** @import * as Generated from "./castles.d.ts" */
/** @import * as Shell from "warren/contract.d.ts" */

/**
 * @typedef {{ View: Generated.View, Event: Generated.Event, Action: Generated.Action, Query: Generated.Query,
 *   Answer: Generated.Answer, Options: Generated.Options, Facts: Generated.Facts }} Types
 * @typedef {Shell.MatchContext<Types>} Context
 * @typedef {Shell.Moment<Types>} Moment
 */

export {};
