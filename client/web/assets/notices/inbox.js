// The user's notices, followed on every page. Marking one as seen is what keeps it from being delivered.

/** @import { News, Notice, NoticeState } from "../../types/protocol.d.ts" */
import { ignoreRefusal, live } from "../core/live.js";
import { currentRoute } from "../core/router.js";
import { call, session, userChanged } from "../core/session.js";
import { recall, remember } from "../core/storage.js";
import { Topic } from "../core/topic.js";
import { attentionReturned, isLooking } from "./attention.js";

const FIRST_RETRY_MS = 2000;
const MAX_RETRY_MS = 300_000;
/** @type {NoticeState[]} */
const STATES = ["new", "seen", "read"];

/** Newest first. Null until the service has answered, which on some servers is never. @type {Notice[] | null} */
export let notices = null;
export const noticesChanged = new Topic();
/** Those that have come since the page first had the list. @type {Topic<Notice[]>} */
export const noticesArrived = new Topic();

/** The numbers of those that came while the user was not looking. A reload keeps them. @type {Set<number>} */
let missed = new Set();
/** This page's own marks, which a list that was already on its way lacks. @type {Map<number, NoticeState>} */
const marks = new Map();
let following = new AbortController();

export const unread = () => (notices ?? []).filter(({ state }) => state !== "read");
export const missedNotices = () => unread().filter(({ number }) => missed.has(number));

/** @param {News} news */
export function routeOf(news) {
  if (news.type === "invitation") return `#/table/${news.table}`;
  return news.type === "round" ? `#/tournament/${news.tournament}` : `#/match/${news.match}`;
}

/** @param {Notice} notice */
export function isAboutThisPage({ news }) {
  const { name, args } = currentRoute();
  return routeOf(news) === `#/${name}/${args[0]}`;
}

/**
 * @param {Notice} notice
 * @param {NoticeState} state
 */
const isBehind = (notice, state) => STATES.indexOf(notice.state) < STATES.indexOf(state);

/**
 * @param {Notice[]} some
 * @param {NoticeState} state
 */
export function mark(some, state) {
  const behind = some.filter((notice) => isBehind(notice, state));
  if (!behind.length) return;
  for (const notice of behind) marks.set(notice.number, notice.state = state);
  call("notice.mark", { numbers: behind.map(({ number }) => number), state }).catch(ignoreRefusal);
  noticesChanged.emit();
}

function markWhatIsInSight() {
  if (!notices || !isLooking()) return;
  mark(notices.filter(isAboutThisPage), "read");
  mark(notices, "seen");
}

/** @param {Notice[]} next */
function take(next) {
  const isFirst = !notices;
  for (const notice of next) {
    const marked = marks.get(notice.number);
    if (marked && isBehind(notice, marked)) notice.state = marked;
    else marks.delete(notice.number);
  }
  const fresh = next.filter(({ number, state }) => state === "new" && !notices?.some((old) => old.number === number));
  if (isFirst || !isLooking()) fresh.forEach(({ number }) => missed.add(number));
  notices = next;
  remember(`missed.${session.user?.id}`, missedNotices().map(({ number }) => number), "tab");
  markWhatIsInSight();
  noticesChanged.emit();
  if (!isFirst && fresh.length) noticesArrived.emit(fresh);
}

/**
 * @param {string} user
 * @param {AbortSignal} signal
 */
function follow(user, signal) {
  async function ask() {
    for (let wait = FIRST_RETRY_MS; !signal.aborted; wait = Math.min(MAX_RETRY_MS, 2 * wait)) {
      const reply = await call("notice.list", {}).catch(ignoreRefusal);
      if (reply) return reply.notices;
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
    return [];
  }
  live({ signal, channels: [`notices.${user}`], ask, draw: take });
}

/** @type {string | undefined} */
let followed;

userChanged.on(() => {
  // A guest who registers is the same user.
  if (session.user?.id === followed) return;
  followed = session.user?.id;
  following.abort();
  following = new AbortController();
  notices = null;
  missed = new Set(recall(`missed.${followed}`, /** @type {number[]} */ ([]), "tab"));
  marks.clear();
  noticesChanged.emit();
  if (followed) follow(followed, following.signal);
});
attentionReturned.on(markWhatIsInSight);
addEventListener("hashchange", markWhatIsInSight);
