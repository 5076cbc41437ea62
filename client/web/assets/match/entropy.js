// Our part in a match's dice: noting the hash of its seed, and only then giving a number for each seat that we hold.

import { randomHex } from "../core/connection.js";
import { ignoreRefusal } from "../core/live.js";
import { call, frames } from "../core/session.js";
import { recall, remember } from "../core/storage.js";

/**
 * What this browser saw and sent while a match was being played.
 * @typedef {{ match: string, hash: string, numbers: Record<number, string> }} Receipt
 */

const MAX_RECEIPTS = 200;

/** Newest first. */
const receipts = () => recall("receipts", /** @type {Receipt[]} */ ([]));

/** @param {string} match */
export const receiptOf = (match) => receipts().find((it) => it.match === match);

/**
 * Call it before the match is watched. A number is sent again with each snapshot, which changes nothing once it is in.
 * @param {string} match
 * @param {AbortSignal} signal
 */
export function sendEntropy(match, signal) {
  /** Held here too, for a browser that keeps nothing. @type {Receipt | undefined} */
  let receipt;
  frames.on((frame) => {
    if (frame.type !== "snapshot" || frame.match !== match || frame.progress.result) return;
    receipt = receiptOf(match) ?? receipt ?? { match, hash: frame.seed_hash, numbers: {} };
    const seat = frame.viewer;
    if (typeof seat === "number") {
      call("match.stir", { match, seat, number: receipt.numbers[seat] ??= randomHex() }).catch(ignoreRefusal);
    }
    remember("receipts", [receipt, ...receipts().filter((it) => it.match !== match)].slice(0, MAX_RECEIPTS));
  }, signal);
}
