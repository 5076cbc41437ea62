// Advice for a first match.

/** @import { TurnView, View } from "./dice421.d.ts" */
import { t } from "warren/kit.js";

/**
 * @param {View} view
 * @param {TurnView | null} own The turn, if it is this device's.
 */
export function hint({ phase, round }, own) {
  if (phase === "charge") return t(round === 1 ? "dice421.hint.charge" : "dice421.hint.worth");
  if (!own?.hand) return t("dice421.hint.discharge");
  return t(own.may_stand ? "dice421.hint.keep-or-stand" : "dice421.hint.keep");
}
