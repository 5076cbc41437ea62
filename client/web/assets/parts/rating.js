// A user's rating, to put beside their name.

/** @import { Rating } from "../../types/protocol.d.ts" */
import { signed } from "../core/format.js";
import { ignoreRefusal } from "../core/live.js";
import { call } from "../core/session.js";
import { h, set, t } from "../ui/index.js";

/** How many users the server takes in one request. */
const BATCH = 100;
const FRESH_MS = 60_000;
const KEPT = 1000;

/**
 * What was last heard of each `GAME USER`. A user with no rating has no `value`.
 * @typedef {{ value?: Rating, askedAt: number, answered: Promise<void> }} Entry
 * @type {Map<string, Entry>}
 */
const known = new Map();
/** For each game, the request that is still gathering users. @type {Map<string, { users: string[], answered: Promise<void> }>} */
const gathering = new Map();

/**
 * A rating as it is written: a provisional one has a question mark.
 * @param {{ rating: number, provisional?: boolean }} _
 */
export const ratingText = ({ rating, provisional }) => `${rating}${provisional ? "?" : ""}`;

/**
 * What a match did to a rating.
 * @param {number} by
 */
export const change = (by) => h("span.rating-change", { class: [by > 0 && "up", by < 0 && "down"] }, signed(by));

/**
 * An element that fills itself in, and stays hidden for someone with no rating in the game.
 * @param {string | null | undefined} userId
 * @param {string} game
 */
export function rating(userId, game) {
  const element = h("span.rating", { hidden: true, "data-of": `${game} ${userId}` });
  if (userId) show(element, userId, game);
  return element;
}

/**
 * Asks again for ratings that a match has just moved, and shows them wherever they are on the page.
 * @param {string[]} users
 * @param {string} game
 */
export function refreshRatings(users, game) {
  for (const user of users) {
    const entry = known.get(`${game} ${user}`);
    if (entry) entry.askedAt = -Infinity;
    const selector = `.rating[data-of="${CSS.escape(`${game} ${user}`)}"]`;
    for (const element of document.querySelectorAll(selector)) show(/** @type {HTMLElement} */ (element), user, game);
  }
}

/**
 * Draws what is known at once, so that a list that is drawn again does not flicker.
 * @param {HTMLElement} element
 * @param {string} user
 * @param {string} game
 */
function show(element, user, game) {
  const entry = lookUp(user, game);
  function draw() {
    const { value } = entry;
    element.textContent = value ? ratingText(value) : "";
    set(element, { hidden: !value, title: t(value?.provisional ? "rating.provisional" : "stats.rating") });
  }
  draw();
  entry.answered.then(draw);
}

/**
 * @param {string} user
 * @param {string} game
 * @returns {Entry}
 */
function lookUp(user, game) {
  const key = `${game} ${user}`;
  const old = known.get(key);
  if (old && performance.now() - old.askedAt < FRESH_MS) return old;
  const entry = { value: old?.value, askedAt: performance.now(), answered: ask(user, game) };
  known.delete(key);
  known.set(key, entry);
  if (known.size > KEPT) known.delete(known.keys().next().value ?? key);
  return entry;
}

/**
 * Adds a user to the request that leaves once the page has finished what it is drawing.
 * @param {string} user
 * @param {string} game
 */
function ask(user, game) {
  let batch = gathering.get(game);
  if (!batch || batch.users.length === BATCH) {
    /** @type {string[]} */
    const users = [];
    batch = { users, answered: Promise.resolve().then(() => send(users, game)).catch(ignoreRefusal) };
    gathering.set(game, batch);
  }
  batch.users.push(user);
  return batch.answered;
}

/**
 * @param {string[]} users
 * @param {string} game
 */
async function send(users, game) {
  gathering.delete(game);
  const { ratings } = await call("score.ratings", { game, users });
  for (const user of users) {
    const entry = known.get(`${game} ${user}`);
    if (entry) entry.value = ratings.find((it) => it.user === user);
  }
}
