// The types, effects and sentences of the shipped generations in other languages, keyed by their English.

/** @type {Partial<Record<string, () => Promise<{ default: Record<string, string> }>>>} */
const FILES = {
  es: () => import("./es.js"),
  fr: () => import("./fr.js"),
  it: () => import("./it.js"),
  pl: () => import("./pl.js"),
};

/** @param {string} language */
export const loadPhrases = async (language) => (await FILES[language]?.())?.default ?? {};
