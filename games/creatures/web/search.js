// Finding creatures by name, type or move, in the player's language or in English.

/** @import { Dex, SpeciesCard } from "./creatures.d.ts" */
import { language } from "warren/kit.js";
import { phrase } from "./common.js";
import { moveName } from "./generations/moves.js";
import { fold } from "./teams.js";

/** @param {string} name Also without what some keyboards lack. */
const plain = (name) => fold(name).replace(/['’]/g, "").replaceAll("ł", "l").replaceAll("œ", "oe");

/**
 * Those found by name or type come first. Each of the others has the moves that it was found by.
 * @param {Dex} dex
 * @param {string} typed
 * @returns {{ species: SpeciesCard, moves: string[] }[]}
 */
export function search(dex, typed) {
  const wanted = plain(typed);
  /** @param {string[]} names */
  const matches = (...names) => names.some((name) => plain(name).includes(wanted));
  const named = dex.species.filter(({ name, types }) =>
    matches(name, ...types.flatMap((it) => [it.name, phrase(it.name)]))
  );
  const moves = dex.moves.filter(({ name }) => matches(name, phrase(name), moveName(name, language)));
  const others = dex.species.filter((species) => !named.includes(species)).map((species) => ({
    species,
    moves: moves.filter(({ id }) => species.learns.includes(id)).map(({ name }) => name),
  }));
  return [...named.map((species) => ({ species, moves: [] })), ...others.filter(({ moves }) => moves.length)];
}
