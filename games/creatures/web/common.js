// The game's types, and the small pieces that its screens share.

/** @import * as Creatures from "./creatures.d.ts" */
/** @typedef {{ View: Creatures.View, Event: Creatures.Event, Action: Creatures.Action, Query: Creatures.Query,
 *    Answer: Creatures.Answer, Options: Creatures.Options, Facts: Creatures.Facts }} Types */
import { h, language, t } from "warren/kit.js";
import { loadPhrases } from "./generations/index.js";

const phrases = new Map(Object.entries(await loadPhrases(language)));

export const SEATS = [0, 1];
export const MAX_MEMBERS = 6;
export const MAX_MOVES = 4;
export const MAX_NAME = 30;
/** The options that turn an optional rule on. */
export const VARIANTS = /** @type {const} */ (["choose_replacement", "team_preview", "brisk"]);
/** @type {Creatures.Stat[]} */
export const STATS = ["attack", "defence", "special-attack", "special-defence", "speed"];

/**
 * A generation's own words: translated if a shipped one has them, and otherwise as their author wrote them.
 * @param {string | null | undefined} words
 */
export const phrase = (words) => phrases.get(words ?? "") ?? words ?? "";

/** @param {string} hex */
const channels = (hex) => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

/**
 * `share` of one `#rrggbb` colour, and the rest of another.
 * @type {(one: string, share: number, other: string) => string}
 */
export function mix(one, share, other) {
  const rest = channels(other);
  return `rgb(${channels(one).map((it, at) => Math.round(it * share + rest[at] * (1 - share))).join(" ")})`;
}

/**
 * A colour from a generation as `--tint`, its channels as `--tint-rgb`, and as `--on-tint` the ink that reads on it.
 * @param {string | null | undefined} colour
 */
export function tint(colour) {
  const hex = colour ?? "#7d8597";
  const [red, green, blue] = channels(hex).map((it) => (it / 255) ** 2.2);
  const ink = 0.21 * red + 0.72 * green + 0.07 * blue > 0.19 ? "#1c1511" : "#fff";
  return { "--tint": hex, "--tint-rgb": channels(hex).join(" "), "--on-tint": ink };
}

/** @param {Creatures.TypeTag} type */
export const typeChip = (type) => h("span.cr-chip", { style: tint(type.colour) }, phrase(type.name));

/**
 * The effect that takes hits in a creature's place, such as a substitute.
 * @param {Creatures.CreatureView | undefined} creature
 */
export const shieldOf = (creature) => creature?.effects.find(({ hp }) => hp);

/** @param {Creatures.Gender | null | undefined} gender */
export const genderMark = (gender) =>
  gender && gender !== "genderless" &&
  h("span.cr-gender", { role: "img", "aria-label": t(`creatures.gender.${gender}`) }, gender === "male" ? "♂" : "♀");

/**
 * Category, power, hits, accuracy and priority, in a line.
 * @param {Creatures.MoveCard} card
 */
export const moveFigures = ({ category, power, accuracy, priority, hits, charges }) =>
  [
    t(`creatures.category.${category}`) + (power ? ` ${power}` : "") +
    (hits ? ` ×${span(hits.least, hits.most)}` : ""),
    accuracy === undefined || accuracy === null ? t("creatures.move.sure") : `${accuracy}%`,
    priority && t("creatures.move.priority", { priority: signed(priority) }),
    charges && t("creatures.move.charges"),
  ].filter(Boolean).join(" · ");

/** @type {(least: number, most: number) => string} */
export const span = (least, most) => least === most ? `${most}` : `${least}–${most}`;

/** @param {number} number */
export const signed = (number) => number < 0 ? `−${-number}` : `+${number}`;

/** @param {number} percent */
export const multiplier = (percent) => `×${{ 25: "¼", 50: "½" }[percent] ?? percent / 100}`;

/**
 * @param {number} hp
 * @param {number} full
 */
export function healthLook(hp, full) {
  const share = hp / full;
  return { "--value": share, "--meter": share > 0.5 ? "#4fa845" : share > 0.2 ? "#e9a21f" : "#d9473a" };
}
