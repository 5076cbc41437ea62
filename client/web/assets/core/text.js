// The one catalogue of texts, in the player's language wherever there is a translation.

/** @import { Refusal } from "../../types/protocol.d.ts" */
import { isFailedImport, reportMissingFile } from "./assets.js";
import { recall, remember } from "./storage.js";

/** @typedef {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Texts */

/** The folders in `text/`, and what each language calls itself. Each has a file for every part. */
export const LANGUAGES = new Map(Object.entries({
  en: "English",
  es: "Español",
  fr: "Français",
  it: "Italiano",
  pl: "Polski",
}));

const preferred = [recall("language", ""), ...navigator.languages.map((tag) => tag.split("-")[0])];
export const language = preferred.find((it) => LANGUAGES.has(it)) ?? "en";

/** @type {Map<string, { text: Texts[string], plurals: Intl.PluralRules }>} */
const catalogue = new Map();
const numbers = new Intl.NumberFormat(language, { maximumFractionDigits: 1 });

/**
 * Starts the page again in another language. The address and the server hold all that is on it.
 * @param {string} chosen
 */
export function switchLanguage(chosen) {
  remember("language", chosen);
  location.reload();
}

/**
 * Adds texts to the catalogue, over any with the same keys.
 * @param {Texts} texts
 * @param {string} writtenIn Their language, whose plural rules they follow.
 */
export function addTexts(texts, writtenIn) {
  const plurals = new Intl.PluralRules(writtenIn);
  for (const [key, text] of Object.entries(texts)) catalogue.set(key, { text, plurals });
}

/** @param {string} part A file's name in each language's folder. One that is not translated yet comes in English. */
export async function loadText(part) {
  const load = async (/** @type {string} */ from) =>
    addTexts((await import(`../text/${from}/${part}.js`)).default, from);
  await load(language).catch(() => load("en")).catch(explain);
}

/** @param {string} key */
export const hasText = (key) => catalogue.has(key);

/**
 * The text for a key, with each `{param}` filled in. The parameter `count` chooses among plural forms.
 * @param {string} key
 * @param {Record<string, string | number>} [params]
 */
export function t(key, params = {}) {
  const entry = catalogue.get(key);
  if (entry === undefined) {
    console.error(`no text for ${key}`);
    return key;
  }
  const { text, plurals } = entry;
  const form = plurals.select(Number(params.count));
  const template = typeof text === "string" ? text : text[form] ?? text.other ?? text.many ?? key;
  return template.replace(/\{(\w+)\}/g, (whole, name) => {
    const value = params[name] ?? whole;
    return typeof value === "number" ? numbers.format(value) : value;
  });
}

/** The server said no. */
export class Refused extends Error {
  /**
   * @param {Refusal} refusal
   * @param {string} [game] The game that the command was about, whose own wording comes first.
   */
  constructor(refusal, game) {
    const key = [`${game}.refusal.${refusal.code}`, `refusal.${refusal.code}`].find(hasText);
    // A parameter may be one of the game's own terms, such as the `terrain` called `water`.
    const params = Object.entries(refusal.params ?? {}).map(([name, value]) => {
      const term = `${game}.${name}.${value}`;
      return [name, hasText(term) ? t(term).toLocaleLowerCase(language) : value];
    });
    super(key ? t(key, Object.fromEntries(params)) : refusal.message);
    this.code = refusal.code;
    this.faults = refusal.faults;
  }
}

/**
 * A sentence for the player. Anything but a refusal is a fault of ours, so it goes to the console too.
 * @param {unknown} error
 */
export function explain(error) {
  if (error instanceof Refused) return error.message;
  if (isFailedImport(error)) reportMissingFile();
  console.error(error);
  return t("ui.broken");
}
