// Matches and tables, as lines of a list.

/** @import { MatchInfo, MatchSummary, Pace, Standings, Table } from "../../types/protocol.d.ts" */
/** @import { Child } from "../ui/dom.js" */
import { ago, duration } from "../core/format.js";
import { cover, titleOf } from "../core/games.js";
import { inbox, isInvited, isMine, isMyTurn } from "../core/inbox.js";
import { button, h, icon, t } from "../ui/index.js";
import { namesOf, ownWinsOf, verdict } from "./names.js";
import { daysOf, paceName } from "./pace.js";
import { rating } from "./rating.js";

/** How many things the server lists at a time. */
const PAGE = 50;

/** @param {{ href: string, game: string, rated: boolean, pace?: Pace, title: Child, at: number, state: Child }} _ */
const listing = ({ href, game, rated, pace, title, at, state }) =>
  h(
    "a.listing.with-state",
    { href, "data-key": href },
    cover(game),
    h(
      "span.what",
      h("b", title),
      h(
        "span.hint",
        [titleOf(game), daysOf(pace) && paceName(pace), rated && t("table.rated"), ago(at)].filter(Boolean).join(" · "),
      ),
    ),
    state,
    icon("next"),
  );

/**
 * Names in a row, each with its player's rating.
 * @param {string} game
 * @param {{ name: string, user?: string | null }[]} players
 * @param {string} separator
 */
const withRatings = (game, players, separator) =>
  players.map(({ name, user }, at) => [at > 0 && separator, h("bdi", name), user && rating(user, game)]);

/**
 * @param {MatchInfo} about
 * @param {{ over?: boolean }} [how] Today's ratings would say nothing of a match that is over.
 */
function playerNames(about, { over } = {}) {
  const players = namesOf(about).map((name, seat) => ({ name, user: over ? null : about.players[seat].user }));
  return withRatings(about.game, players, players.length === 2 ? t("match.versus") : ", ");
}

/**
 * On the user's clock, or `Infinity` if none runs for them.
 * @param {MatchSummary} match
 */
const timeLeft = ({ about, progress }) =>
  Math.min(...progress.prompts.filter(({ seat }) => isMine(about.players[seat])).map((it) => it.left_ms ?? Infinity));

/** @param {MatchSummary} match */
export function matchListing(match) {
  const { about, progress } = match;
  if (progress.result) return resultListing(about, progress.result, about.started_at, progress.void);
  const awaited = progress.prompts.filter((it) => it.awaited).map(({ seat }) => namesOf(about)[seat]);
  const waiting = awaited.length === 1 ? t("match.turn-of", { name: awaited[0] }) : t("match.playing");
  const left = daysOf(about.pace) ? timeLeft(match) : Infinity;
  const myTurn = left < Infinity ? t("pace.your-turn", { time: duration(left) }) : t("match.your-turn");
  const state = isMyTurn(match)
    ? h("span.badge.accent", myTurn)
    : h("span.badge", h("span", progress.paused ? t("match.paused") : waiting));
  return listing({ ...about, href: `#/match/${about.match}`, title: playerNames(about), at: about.started_at, state });
}

/**
 * @param {MatchInfo} about
 * @param {Standings} result
 * @param {number} at
 * @param {boolean} [isVoid]
 */
export function resultListing(about, result, at, isVoid) {
  const won = !isVoid && ownWinsOf(result).some((seat) => isMine(about.players[seat]));
  const words = isVoid ? t("void.title") : verdict(about, result);
  const state = h("span.badge", { class: [won && "good"] }, won && icon("trophy"), h("span", words));
  return listing({ ...about, href: `#/result/${about.match}`, title: playerNames(about, { over: true }), at, state });
}

/** @param {Table} table */
export function tableListing(table) {
  const open = table.seats.filter(({ type }) => type === "open").length;
  const state = isInvited(table)
    ? h("span.badge.accent", t("table.you-are-invited"))
    : h("span.badge.good", open ? t("table.open-seats", { count: open }) : t("table.waiting"));
  const seated = table.seats.flatMap((seat) => seat.type === "taken" ? [seat.user] : []);
  const people = new Map([table.host, ...seated].map(({ id, name }) => [id, { name, user: id }]));
  const title = withRatings(table.game, [...people.values()], ", ");
  return listing({ ...table, href: `#/table/${table.table}`, title, at: table.created_at, state });
}

/** The user's tables and unfinished matches, those that wait for them first, and of those the most pressing. */
export function myListings() {
  const tables = inbox.tables.map((table) => ({ urgent: isInvited(table), element: tableListing(table) }));
  const pressing = inbox.matches.toSorted((a, b) => timeLeft(a) - timeLeft(b) || 0);
  const matches = pressing.map((match) => ({ urgent: isMyTurn(match), element: matchListing(match) }));
  return [...tables, ...matches].sort((a, b) => +b.urgent - +a.urgent).map(({ element }) => element);
}

/**
 * A list that the server gives a page at a time.
 * @template T
 * @param {(last?: T) => Promise<T[]>} ask Gives the page after an item, or the first.
 * @param {(item: T) => Node} draw
 * @param {Node} nothing
 */
export async function paged(ask, draw, nothing) {
  const items = h("div.listings");
  /** @type {T | undefined} */
  let last;
  const more = button(t("list.more"), load);
  async function load() {
    const page = await ask(last);
    last = page.at(-1);
    items.append(...page.map(draw));
    more.hidden = page.length < PAGE;
  }
  await load();
  return last ? h("div.stack", items, more) : nothing;
}
