// Loads a game's view by the name that the server gives it.

/** @import { Context, Game, Types } from "../../contract.d.ts" */
/** @import { GameInfo } from "../../types/protocol.d.ts" */
import { h } from "../ui/dom.js";
import { assetUrl, reportMissingFile } from "./assets.js";
import { call, session } from "./session.js";
import { addTexts, explain, hasText, language, Refused, t } from "./text.js";

/**
 * A game with its view. `defaults` are its options, and `untimed` those for someone alone against bots.
 * @typedef {{ info: GameInfo, game: Game<Types>, context: Context<Types>, defaults: unknown, untimed: unknown }} Loaded
 */

/**
 * What the server's index says of a game: the files in its `text/` folder, and its refusals in English.
 * @typedef {{ languages: string[], refusals: Record<string, string> }} IndexEntry
 */

/** The games that have a view. @type {Map<string, IndexEntry>} */
let index = new Map();
/** @type {Map<string, Promise<Loaded>>} */
const loaded = new Map();

/** Learns which games have a view, and loads their texts. */
export async function findGames() {
  const response = await fetch(assetUrl("games/index.json"));
  if (!response.ok) return void reportMissingFile();
  index = new Map(Object.entries(await response.json()));
  await Promise.all([...index].map(([name, entry]) => loadTexts(name, entry)));
}

/**
 * Loads English, then the player's language over it, so that whatever is not translated reads in English.
 * @param {string} name
 * @param {IndexEntry} entry
 */
async function loadTexts(name, { languages, refusals }) {
  const wanted = [...new Set(["en", language])].filter((it) => languages.includes(it));
  const files = await Promise.all(wanted.map((it) => import(`../games/${name}/text/${it}.js`).catch(explain)));
  addTexts(refusals, "en");
  files.forEach((file, at) => addTexts(file?.default ?? {}, wanted[at]));
}

/** @param {string} name */
export const hasView = (name) => index.has(name);

/** @param {string} name */
export const hasReview = (name) => session.games.some((game) => game.name === name && game.review);

/** Told by its texts, so that the game need not be loaded. @param {string} name */
export const hasGallery = (name) => hasText(`${name}.gallery`);

/** @param {string} name */
export const titleOf = (name) => session.games.find((game) => game.name === name)?.title ?? name;

/** @param {string} name */
export const taglineOf = (name) => hasText(`${name}.tagline`) ? t(`${name}.tagline`) : t("game.no-view");

/**
 * @param {string} game
 * @param {string} stat
 */
export const statName = (game, stat) => hasText(`${game}.stat.${stat}`) ? t(`${game}.stat.${stat}`) : stat;

/** @param {string} name */
export const cover = (name) =>
  h("img.cover", { src: assetUrl(hasView(name) ? `games/${name}/cover.svg` : "art/mark.svg"), alt: "" });

/** @param {string} name */
export function loadGame(name) {
  const game = loaded.get(name) ?? load(name);
  loaded.set(name, game);
  game.catch(() => loaded.delete(name));
  return game;
}

/**
 * @param {string} name
 * @returns {Promise<Loaded>}
 */
async function load(name) {
  const info = session.games.find((game) => game.name === name);
  if (!info || !hasView(name)) throw new Refused({ code: "no-view", message: t("game.no-view") });
  const [module, { facts, options, untimed_options: untimed }] = await Promise.all([
    import(`../games/${name}/game.js`),
    call("game.facts", { game: name }),
    new Promise((done) =>
      document.head.append(
        h("link", { rel: "stylesheet", href: assetUrl(`games/${name}/game.css`), onload: done, onerror: done }),
      )
    ),
  ]);
  return { info, game: module.default, context: { t, facts, call }, defaults: options, untimed };
}
