// The pictures of the shipped species. Each is invented from its types and its role, and is no likeness of its namesake.

import { s } from "warren/kit.js";

/** Each has a file of 104 by 94 in `figures/`. Those seen from the side face right. */
const DRAWN = new Set(
  `Abomasnow Alakazam Blastoise Blaziken Bogwick Bronzong Charizard Dragonite Drifblim Garchomp Gengar Gliscor Gyarados
  Lapras Machamp Metagross Pelipper Pikachu Porygon-Z Rillaboom Scizor Skarmory Snorlax Sylveon Torkoal Toxapex Toxicroak
  Tyranitar Venusaur Volcarona Weavile`.split(/\s+/),
);

/**
 * A species' own picture, of the same size as a crest, if it has one.
 * @param {string} name
 */
export function figure(name) {
  if (!DRAWN.has(name)) return null;
  const href = new URL(`figures/${name.toLowerCase()}.svg`, import.meta.url).href;
  return s(
    "svg.cr-crest",
    { viewBox: "-52 0 104 94", "aria-hidden": true },
    s("image", { href, x: -52, width: 104, height: 94 }),
  );
}
