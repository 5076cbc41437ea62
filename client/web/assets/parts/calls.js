// What waits for the user wherever they are: a tournament's match, or the search for a quick one.

/** @import { Search, TournamentSummary } from "../../types/protocol.d.ts" */
/** @import { Calls } from "../core/calls.js" */
/** @import { Child } from "../ui/dom.js" */
import { calls, callsChanged, refreshCalls } from "../core/calls.js";
import { loadGame, titleOf } from "../core/games.js";
import { currentRoute, go } from "../core/router.js";
import { call } from "../core/session.js";
import { isLeague, matchRoute, tournamentRoute } from "../tournament/words.js";
import { announce, button, clock, clockFace, fill, h, icon, linkButton, t, toast } from "../ui/index.js";
import { mayEnter } from "./login.js";
import { daysOf } from "./pace.js";
import { choosePick } from "./pick.js";

/** The server's clock may reach a deadline a little before the page's does. */
const EARLY_MS = 2000;

/** @param {TournamentSummary} about */
const dutyKey = ({ tournament, duty }) => [tournament, duty?.type, duty?.type === "play" && duty.match].join();

/** A bar for each call, at the top of every page. One that is closed is back when its tournament asks for something new. */
export function callBars() {
  const element = h("div.calls");
  /** Each closed bar, until its time to answer is up: the next round's call has the same key. @type {Map<string, number>} */
  const closed = new Map();

  /** @param {TournamentSummary} about */
  function closableBar(about) {
    const bar = dutyBar(about, calls.receivedAt ?? 0, { named: true });
    const close = () => {
      const left = about.duty && "left_ms" in about.duty && about.duty.left_ms || Infinity;
      closed.set(dutyKey(about), (calls.receivedAt ?? 0) + left);
      draw();
    };
    bar?.append(button(t("ui.close"), close, { kind: "quiet", icon: "close", iconOnly: true, small: true }));
    return bar;
  }

  function draw() {
    const [here] = currentRoute().args;
    const current = calls.tournaments.map(dutyKey);
    for (const [key, until] of closed) {
      if (!current.includes(key) || until < performance.now() + EARLY_MS) closed.delete(key);
    }
    const shown = calls.tournaments.filter((about) => {
      const { tournament, duty } = about;
      return tournament !== here && !(duty?.type === "play" && duty.match === here) && !closed.has(dutyKey(about));
    });
    fill(element, shown.map(closableBar), searchBar(calls.search, calls.receivedAt ?? 0));
  }
  addEventListener("hashchange", draw);
  callsChanged.on(draw);
  callsChanged.on(followNews);
  return element;
}

/**
 * Starts looking for a match.
 * @param {string} game
 */
export async function quickMatch(game) {
  if (!await mayEnter()) return;
  const loaded = await loadGame(game);
  const table = { options: loaded.defaults, content: {}, seats: loaded.info.min_seats, rated: true };
  const brought = await choosePick(loaded, table, 0);
  if (!brought) return;
  const search = await call("quick.join", { game, ...brought });
  if (search.type === "found") go(`#/match/${search.match}`);
  refreshCalls();
}

/**
 * Whether the user is wanted this minute. A league's match can wait for days, until an opponent is there.
 * @param {TournamentSummary} about
 */
export const isUrgent = ({ terms, duty }) => duty?.type === "called" && (!isLeague(terms) || !!duty.awaited);

/**
 * What a tournament asks of the user just now, if anything. By the day it never asks for anything at once.
 * @param {TournamentSummary} about
 * @param {number} receivedAt
 * @param {{ named?: boolean }} [how] Whether to say which tournament it is.
 */
export function dutyBar(about, receivedAt, { named } = {}) {
  const { tournament, terms, duty } = about;
  if (!duty || duty.type === "wait" || daysOf(terms.pace) || duty.type === "called" && !isUrgent(about)) return null;
  const name = named && h("span.call-name", h("a", { href: tournamentRoute(tournament) }, h("bdi", terms.name)));
  if (duty.type === "play") {
    const open = linkButton(t("call.open"), matchRoute(duty.match, tournament), { kind: "primary", small: true });
    return bar("bracket", t("call.playing"), name, open);
  }
  const left = clock();
  left.set(duty.left_ms ? { left_ms: duty.left_ms, clock_ms: terms.wait_minutes * 60_000 } : null, receivedAt);
  if (duty.type === "ready") {
    const leave = button(t("call.unready"), () => call("tournament.unready", { tournament }), { small: true });
    return bar("bracket", t("call.ready"), name, left.element, isLeague(terms) && leave);
  }

  const answer = async () => {
    const { duty } = (await call("tournament.ready", { tournament })).about;
    go(duty?.type === "play" ? matchRoute(duty.match, tournament) : tournamentRoute(tournament));
  };
  const play = button(t("call.answer"), answer, { kind: "primary", icon: "play", small: true });
  const element = isLeague(terms)
    ? bar("bracket", t("call.awaited"), name, play)
    : bar("bracket", t("call.called"), name || t("call.called-hint"), left.element, play);
  element.classList.add("urgent");
  return element;
}

/**
 * @param {Search} search
 * @param {number} receivedAt
 */
function searchBar(search, receivedAt) {
  if (search.type === "starting") return bar("bolt", t("quick.starting", { game: titleOf(search.game) }), null);
  if (search.type !== "waiting") return null;
  const waited = h("span.clock", { role: "timer" });
  const tick = () => {
    waited.textContent = clockFace(search.waited_ms + performance.now() - receivedAt);
    setTimeout(() => waited.isConnected && tick(), 1000);
  };
  tick();
  const stop = button(t("quick.stop"), () => call("quick.leave", {}).then(refreshCalls), { small: true });
  const hint = search.missing ? t("quick.missing", { count: search.missing }) : t("quick.widening");
  return bar("bolt", t("quick.looking", { game: titleOf(search.game) }), hint, waited, stop);
}

/**
 * @param {"bolt" | "bracket"} picture
 * @param {string} headline
 * @param {Child} detail
 * @param {Child[]} tools
 */
const bar = (picture, headline, detail, ...tools) =>
  h("div.calls-item", icon(picture), h("div.call-words", h("b", headline), detail && h("span.small", detail)), tools);

/**
 * The routes of the live matches that have been made for the user.
 * @param {Calls} _
 */
const matchesOf = ({ tournaments, search }) => [
  ...tournaments.flatMap(({ tournament, terms, duty }) =>
    duty?.type === "play" && !daysOf(terms.pace) ? [matchRoute(duty.match, tournament)] : []
  ),
  ...search.type === "found" ? [`#/match/${search.match}`] : [],
];

/**
 * Takes the user to a match that they have been waiting for, unless they are in the middle of another.
 * @param {Calls} before
 */
function followNews(before) {
  const called = (/** @type {Calls} */ { tournaments }) => tournaments.filter(isUrgent);
  if (called(calls).length > called(before).length) announce(t("call.called"));
  const started = matchesOf(calls).find((route) => !matchesOf(before).includes(route));
  if (!started || before.receivedAt === null || location.hash === started) return;
  if (currentRoute().name === "match") toast(t("call.started"), { href: started });
  else go(started);
}
