// The user's tables and unfinished matches, followed on every page.

/** @import { MatchSummary, Table } from "../../types/protocol.d.ts" */
import { ignoreRefusal, live } from "./live.js";
import { call, session, userChanged } from "./session.js";
import { Topic } from "./topic.js";

/** @typedef {{ tables: Table[], matches: MatchSummary[] }} Inbox */

/** @type {Inbox} */
export let inbox = { tables: [], matches: [] };
/** Carries the inbox as it was before. @type {Topic<Inbox>} */
export const inboxChanged = new Topic();
/** Asks again, without waiting for the server to say so. */
export let refreshInbox = () => {};

let following = new AbortController();

/** @param {Table} table */
export const isInvited = (table) => table.seats.some((it) => it.type === "invited" && it.user.id === session.user?.id);

/** @param {MatchSummary} match */
export const isMyTurn = ({ about, progress }) =>
  !progress.paused && progress.prompts.some(({ seat, awaited }) => awaited && isMine(about.players[seat]));

/** @param {{ user?: string | null }} player */
export const isMine = (player) => Boolean(player.user) && player.user === session.user?.id;

/** @param {Inbox} next */
function draw(next) {
  const before = inbox;
  inbox = next;
  inboxChanged.emit(before);
}

async function ask() {
  const [tables, matches] = await Promise.all([
    call("table.list", {}),
    call("match.list", { scope: "mine", over: false }),
  ]);
  return { tables: tables.mine, matches: matches.matches };
}

userChanged.on(() => {
  following.abort();
  following = new AbortController();
  draw({ tables: [], matches: [] });
  if (!session.user) return;
  live({ signal: following.signal, channels: [`user.${session.user.id}`], ask, draw })
    .then((refresh) => refreshInbox = refresh, ignoreRefusal);
});
