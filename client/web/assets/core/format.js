import { language, t } from "./text.js";

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const UNITS = [["day", 86_400_000], ["hour", 3_600_000], ["minute", 60_000]];

/** @param {number} value */
export const number = (value) => value.toLocaleString(language, { maximumFractionDigits: 1 });

/** @param {number} value */
export const signed = (value) => value.toLocaleString(language, { signDisplay: "exceptZero" });

/** @param {number} share From 0 to 1. */
export const percent = (share) => share.toLocaleString(language, { style: "percent" });

/** @param {number} at */
export const date = (at) => new Date(at).toLocaleDateString(language, { dateStyle: "medium" });

/** @param {number} at */
export const time = (at) => new Date(at).toLocaleTimeString(language, { timeStyle: "short" });

/** @param {string[]} items */
export const list = (items) => new Intl.ListFormat(language).format(items);

/** @param {number} at */
export function ago(at) {
  const ms = Date.now() - at;
  const unit = UNITS.find(([, size]) => ms >= size);
  return unit ? new Intl.RelativeTimeFormat(language).format(-Math.floor(ms / unit[1]), unit[0]) : t("time.now");
}

/** @param {number} ms */
export function duration(ms) {
  const [unit, size] = UNITS.find(([, size]) => ms >= 2 * size) ?? ["second", 1000];
  return Math.round(ms / size).toLocaleString(language, { style: "unit", unit, unitDisplay: "short" });
}
