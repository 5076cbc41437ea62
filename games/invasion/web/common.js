// What every part of the view needs to know about a match.

/** @import { Colour, View } from "./invasion.d.ts" */
/** @import * as Invasion from "./invasion.d.ts" */
/** @typedef {{ View: View, Event: Invasion.Event, Action: Invasion.Action, Query: Invasion.Query,
 *    Answer: Invasion.Answer, Options: Invasion.Options, Facts: Invasion.Facts }} Types */
import { t } from "warren/kit.js";

/** @type {Colour[]} In the order of the shell's colours. */
export const COLOURS = ["red", "blue", "green", "yellow", "purple", "orange"];
/** The shell's slate, for a player who has not chosen. */
const UNDECIDED = 9;

/**
 * Which of the shell's colours a seat wears.
 * @param {View} view
 * @param {number} seat
 */
export function colourOf(view, seat) {
  const colour = view.play.players[seat]?.colour;
  return colour ? COLOURS.indexOf(colour) : UNDECIDED;
}

/** Each far from the one before it, as in the report. */
const HUES = [245, 130, 60, 305, 175, 0, 100, 210, 275, 35, 150, 335];

/**
 * The hue of a region.
 * @param {number} region
 */
export const hueOf = (region) => HUES[region % HUES.length];

/**
 * A chance in percent. Dice are never certain, so it never shows as 0 or 100.
 * @param {number} chance
 * @param {number} [decimals]
 */
export function percent(chance, decimals = 0) {
  const step = 10 ** -decimals;
  const value = Number((chance * 100).toFixed(decimals));
  if (value >= 100) return t("invasion.percent.above", { value: 100 - step });
  return value <= 0 ? t("invasion.percent.below", { value: step }) : t("invasion.percent", { value });
}
