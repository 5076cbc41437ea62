// Follows a match for every seat that we hold, and turns its frames into one gapless run of steps.

/** @import { MatchInfo, Progress, Snapshot, Update, Viewer } from "../../types/protocol.d.ts" */
import { ignoreRefusal } from "../core/live.js";
import { patched } from "../core/patch.js";
import { call, connected, frames } from "../core/session.js";
import { onAbort } from "../core/topic.js";

/**
 * @typedef {object} FeedUpdate
 * @property {Map<Viewer, unknown>} views
 * @property {unknown[]} events Those of the first viewer, since the last update.
 * @property {number} seq The number of that viewer's last event.
 * @property {Progress} progress
 * @property {number} receivedAt
 * @property {boolean} live False if the events were missed, and are only for the log.
 */

/**
 * @typedef {object} Feed
 * @property {MatchInfo} about
 * @property {number[]} seats
 * @property {boolean} damaged
 * @property {(listener: (update: FeedUpdate) => void) => void} listen Called at once with all that has happened so far.
 */

/** With several seats, one move brings a frame for each. This long is allowed for them all to come. */
const GATHER_MS = 40;

/**
 * @param {string} match
 * @param {AbortSignal} signal
 * @param {(why: "rewound" | "gone") => void} [onLost] Called when what was told so far no longer holds.
 * @returns {Promise<Feed>}
 */
export async function follow(match, signal, onLost) {
  /** In the order in which they were first watched. @type {Map<Viewer, { seq: number, mark?: string | null, view: unknown }>} */
  const viewers = new Map();
  /** @type {Omit<FeedUpdate, "views" | "seq"> | undefined} */
  let pending;
  /** @type {MatchInfo | undefined} */
  let about;
  let damaged = false;
  /** @type {((update: FeedUpdate) => void) | undefined} */
  let listener;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let gathering;

  function flush() {
    clearTimeout(gathering);
    gathering = undefined;
    if (!listener || !pending || signal.aborted) return;
    const [{ seq }] = viewers.values();
    const update = { ...pending, seq, views: new Map([...viewers].map(([viewer, { view }]) => [viewer, view])) };
    pending = undefined;
    listener(update);
  }

  /** @param {Viewer} viewer */
  const watch = (viewer) =>
    call("match.watch", { match, viewer, since: viewers.get(viewer)?.seq, mark: viewers.get(viewer)?.mark });

  /** @param {Viewer} viewer */
  const watchAgain = (viewer) =>
    watch(viewer).catch((error) => {
      ignoreRefusal(error);
      if (error.code === "no-such-match" && !signal.aborted) onLost?.("gone");
    });

  /** @param {(Snapshot & { type: "snapshot" }) | (Update & { type: "update" })} frame */
  function receive(frame) {
    const known = viewers.get(frame.viewer);
    if (known && frame.type === "snapshot" && frame.rewound && onLost) return onLost("rewound");
    const unseen = frame.seq - (known?.seq ?? 0);
    if (frame.type === "snapshot") [about, damaged] = [frame.about, Boolean(frame.damaged)];
    else if (!known || unseen < frame.events.length) return;
    const canResume = known && !(frame.type === "snapshot" && frame.truncated);
    if (unseen > frame.events.length && canResume) return void watchAgain(frame.viewer);
    const view = frame.type === "snapshot" ? frame.view : patched(known?.view, frame.patch);
    viewers.set(frame.viewer, { seq: frame.seq, mark: frame.mark, view });
    // The server has taken us for gone, perhaps over a slow reconnection. Watching says that we are here.
    const isMissed = frame.progress.waiting_for?.some((seat) => seat === frame.viewer);
    if (isMissed && frame.type === "update") watchAgain(frame.viewer);
    const isFirst = viewers.keys().next().value === frame.viewer;
    pending = {
      events: [...pending?.events ?? [], ...isFirst && unseen > 0 ? frame.events.slice(-unseen) : []],
      progress: frame.progress,
      receivedAt: performance.now(),
      live: frame.type === "update" && (pending?.live ?? true),
    };
    if (viewers.size === 1) flush();
    else gathering ??= setTimeout(flush, GATHER_MS);
  }

  frames.on(
    (frame) => (frame.type === "snapshot" || frame.type === "update") && frame.match === match && receive(frame),
    signal,
  );
  frames.on((frame) => frame.type === "gone" && frame.match === match && onLost?.("gone"), signal);
  connected.on((ready) => ready && viewers.forEach((_, viewer) => watchAgain(viewer)), signal);
  onAbort(signal, () => call("match.unwatch", { match }).catch(ignoreRefusal));

  const { seats } = await call("match.watch", { match, since: 0 });
  signal.throwIfAborted();
  await Promise.all(seats.slice(1).map(watch));
  if (!about) throw new Error("the server sent no snapshot");
  return {
    about,
    seats,
    damaged,
    listen(next) {
      listener = next;
      flush();
    },
  };
}

/**
 * Who plays a match and how it stands, without following it.
 * @param {string} match
 * @returns {Promise<{ about: MatchInfo, seats: number[], progress: Progress }>}
 */
export async function fetchMatch(match) {
  const request = new AbortController();
  try {
    const { about, seats, listen } = await follow(match, request.signal);
    return await new Promise((resolve) => listen(({ progress }) => resolve({ about, seats, progress })));
  } finally {
    request.abort();
  }
}
