// The user's tournaments and their search for a quick match, followed on every page.

/** @import { Search, TournamentSummary } from "../../types/protocol.d.ts" */
import { ignoreRefusal, live } from "./live.js";
import { call, session, userChanged } from "./session.js";
import { Topic } from "./topic.js";

/**
 * `receivedAt` is when its times were true, by `performance.now()`, and null until the server has been heard.
 * @typedef {{ tournaments: TournamentSummary[], search: Search, receivedAt: number | null }} Calls
 */

/** @type {Calls} */
const NONE = { tournaments: [], search: { type: "idle" }, receivedAt: null };

export let calls = NONE;
/** Carries the calls as they were before. @type {Topic<Calls>} */
export const callsChanged = new Topic();
/** Asks again, without waiting for the server to say so. */
export let refreshCalls = () => {};

let following = new AbortController();

/** @param {Calls} next */
function change(next) {
  const before = calls;
  calls = next;
  callsChanged.emit(before);
}

async function ask() {
  const [{ tournaments }, search] = await Promise.all([call("tournament.list", { mine: true }), call("quick.get", {})]);
  return { tournaments, search };
}

userChanged.on(() => {
  following.abort();
  following = new AbortController();
  change(NONE);
  if (!session.user) return;
  live({
    signal: following.signal,
    channels: [`calls.${session.user.id}`],
    ask,
    draw: (heard) => change({ ...heard, receivedAt: performance.now() }),
  }).then((refresh) => refreshCalls = refresh, ignoreRefusal);
});
