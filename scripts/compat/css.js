// Finds what the oldest browsers lack in a style sheet.

import { isKnown, lacking } from "./data.js";

/** Older than all our browsers, and with no entry of their own in the data. */
const OLD_FUNCTIONS = "cubic-bezier steps inset circle ellipse polygon format local rect".split(" ");
const OLD_UNITS = "px em pt mm cm in s ms deg turn rad fr".split(" ");
const OLD_PROPERTIES = "rx ry r".split(" ");

const FUNCTION_GROUPS = [
  "css.types",
  "css.types.color",
  "css.types.image.gradient",
  "css.types.filter-function",
  "css.types.transform-function",
  "css.properties.custom-property",
  "css.properties.grid-template-columns",
];

/** What the data does not name, or names in words of its own. @type {[RegExp, string][]} */
const NEWER_DECLARATIONS = [
  [/\b(?:ok)?l(?:ch|ab)\(\s*[\d.]+\s/, "a lightness without % needs Safari 16.2"],
  [/\(\s*from\s/, "a relative colour needs Firefox 128"],
  [/gradient\([^,]*\bin\s/, "a gradient's colour space needs Firefox 127"],
  [/^content:.*\//, "alternative text needs Firefox 128"],
  [/^(?:align|justify|place)-\w+:.*\bsafe\b/, "safe alignment needs Safari 17.6"],
];

/** @typedef {[what: string, why: string | null]} Verdict */

/** @type {(text: string, pattern: RegExp) => string[]} */
const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** @param {string} name */
const lackingFunction = (name) => lacking(FUNCTION_GROUPS.map((it) => `${it}.${name}`).find(isKnown) ?? "");

/**
 * @param {string} prelude
 * @returns {Verdict[]}
 */
function atRule(prelude) {
  const [name] = all(prelude, /^@([\w-]+)/g);
  /** @type {Verdict[]} */
  const verdicts = [[`@${name}`, lacking(`css.at-rules.${name}`)]];
  if (name === "container" && prelude.includes("style(")) verdicts.push(["style()", "needs Safari 18"]);
  if (name !== "media") return verdicts;
  if (/[<>=]/.test(prelude)) verdicts.push(["a range", lacking("css.at-rules.media.range_syntax")]);
  for (const it of all(prelude, /\((?:min-|max-)?([a-z-]+)[:)]/g)) {
    verdicts.push([it, lacking(`css.at-rules.media.${it}`)]);
  }
  return verdicts;
}

/**
 * A browser skips a `::-webkit-` selector that it does not know, and keeps the rule.
 * @param {string} text
 * @returns {Verdict[]}
 */
const selector = (text) => all(text, /:([a-z][a-z-]*)/g).map((it) => [`:${it}`, lacking(`css.selectors.${it}`)]);

/** @param {string} name */
function lackingUnit(name) {
  if (OLD_UNITS.includes(name)) return null;
  if (name.startsWith("cq")) return lacking("css.types.length.container_query_length_units");
  const isViewport = /^[dls]v/.test(name);
  return lacking(`css.types.length.${isViewport ? "viewport_percentage_units_dynamic" : name}`);
}

/**
 * @param {string} text
 * @param {string} previous The declaration before it, which may be the same with a prefix.
 * @returns {Verdict[]}
 */
function declaration(text, previous) {
  const [name, value] = [
    text.slice(0, text.indexOf(":")),
    text.slice(text.indexOf(":") + 1).replace(/--[\w-]+|#\w+/g, ""),
  ];
  const prefix = previous === `-webkit-${text}` ? "-webkit-" : undefined;
  const keywords = all(value, /([a-z][a-z-]*)(?![\w(-])/g).filter((it) => isKnown(`css.properties.${name}.${it}`));
  // Of SVG 1.1, the data has the names and no versions.
  const isSvg = !isKnown(`css.properties.${name}`) && isKnown(`svg.attributes.presentation.${name}`);
  const isExempt = name.startsWith("-") || OLD_PROPERTIES.includes(name) || isSvg;
  return /** @type {Verdict[]} */ ([
    [name, isExempt ? null : lacking(`css.properties.${name}`, prefix)],
    ...keywords.map((it) => [`${name}: ${it}`, lacking(`css.properties.${name}.${it}`)]),
    ...all(value, /([a-z][\w-]*)\(/gi).filter((it) => !OLD_FUNCTIONS.includes(it))
      .map((it) => [`${it}()`, lackingFunction(it)]),
    ...all(value, /(?<![\w-])-?[\d.]+([a-z]+)/g).map((it) => [`the unit ${it}`, lackingUnit(it)]),
    ...NEWER_DECLARATIONS.filter(([pattern]) => pattern.test(text)).map(([, why]) => [name, why]),
  ]);
}

/**
 * @param {string} sheet
 * @returns {{ line: number, fault: string }[]}
 */
export function checkCss(sheet) {
  // Comments and strings are blanked, and their lines kept.
  const code = sheet.replace(/\/\*.*?\*\/|"[^"]*"/gs, (it) => it.replace(/[^\n]/g, " "));
  const faults = [];
  /** The preludes of the blocks that are open. @type {string[]} */
  const open = [];
  let previous = "";
  for (const { 1: raw, 2: end, index } of code.matchAll(/([^{};]*)([{};])/g)) {
    const text = raw.trim().replace(/\s+/g, " ");
    const verdicts = !text
      ? []
      : text[0] === "@"
      ? atRule(text)
      : end === "{"
      ? selector(text)
      : declaration(text, previous);
    if (end === "{" && open.some((it) => it[0] !== "@")) verdicts.push(["nesting", "needs Firefox 117"]);
    if (end === "{") open.push(text);
    if (end === "}") open.pop();
    previous = text;
    for (const [what, why] of verdicts.filter(([, why]) => why)) {
      faults.push({ line: code.slice(0, index + raw.search(/\S/)).split("\n").length, fault: `${what}: ${why}` });
    }
  }
  return faults;
}
