// Keeps what is on screen fresh. It asks again only when the server says so, which it also does if a notice may be lost.

import { call, connected, frames, userChanged } from "./session.js";
import { Refused } from "./text.js";
import { onAbort } from "./topic.js";

const THROTTLE_MS = 400;

/** How many parts of the page follow each channel. @type {Map<string, number>} */
const followers = new Map();

/**
 * For a request whose refusal changes nothing for the player.
 * @param {unknown} error
 */
export function ignoreRefusal(error) {
  if (!(error instanceof Refused)) throw error;
}

function subscribeAgain() {
  for (const channel of followers.keys()) call("subscribe", { channel }).catch(ignoreRefusal);
}

connected.on((ready) => ready && subscribeAgain());
// The new user may be allowed what the last was refused.
userChanged.on(subscribeAgain);

/**
 * @param {string} channel
 * @param {1 | -1} change
 */
function count(channel, change) {
  const before = followers.get(channel) ?? 0;
  if (before + change) followers.set(channel, before + change);
  else followers.delete(channel);
  if (!before || !followers.has(channel)) call(before ? "unsubscribe" : "subscribe", { channel }).catch(ignoreRefusal);
}

/**
 * Draws what `ask` gives, now and whenever it differs, until the signal is aborted.
 * @template T
 * @param {object} how
 * @param {AbortSignal} how.signal
 * @param {string[]} how.channels
 * @param {() => Promise<T>} how.ask
 * @param {(value: T) => unknown} how.draw
 * @param {(refusal: Refused) => unknown} [how.onRefused] Hears of refusals after the first answer.
 * @returns {Promise<() => void>} Once drawn, a way to ask again. Rejects if the first asking is refused.
 */
export async function live({ signal, channels, ask, draw, onRefused }) {
  let drawn = "";
  let [busy, stale] = [false, false];

  async function load() {
    [busy, stale] = [true, false];
    try {
      const value = await ask();
      const text = JSON.stringify(value);
      if (text !== drawn && !signal.aborted) draw(value);
      drawn = text;
    } finally {
      setTimeout(() => {
        busy = false;
        if (stale) refresh();
      }, THROTTLE_MS);
    }
  }

  function refresh() {
    stale = true;
    if (busy || signal.aborted) return;
    load().catch((error) => {
      ignoreRefusal(error);
      if (!signal.aborted) onRefused?.(error);
    });
  }

  for (const channel of channels) count(channel, 1);
  frames.on((frame) => frame.type === "changed" && channels.includes(frame.channel) && refresh(), signal);
  connected.on((ready) => ready && refresh(), signal);
  onAbort(signal, () => channels.forEach((channel) => count(channel, -1)));
  await load();
  return refresh;
}
