// Whether and when a sound is played: the one setting, the one AudioContext, and the limits that prevent a din.

/** @import { Sound } from "../../contract.d.ts" */
/** @import { SoundName } from "./sounds.js" */
import { recall, remember } from "../core/storage.js";
import { Topic } from "../core/topic.js";
import { synthesise } from "./sounds.js";

/** A sound is not played again within so long. @type {Record<SoundName, number>} */
const GAP_MS = { move: 150, hit: 150, dice: 350, turn: 1000, "low-time": 5000 };
/** Each of a game's sounds makes those in the next few seconds softer, and too many silence them. */
const [BUSY_MS, MAX_SOUNDS, SOFTENING] = [5000, 8, 0.88];

let on = recall("sound", true);
/** @type {AudioContext | undefined} */
let audio;
/** @type {Map<SoundName, number>} */
const lastPlayed = new Map();
/** When a game's latest sounds were played. @type {number[]} */
let recent = [];

/** Here, or in another tab. @type {Topic} */
export const soundSwitched = new Topic();

export const hasSound = () => on;

/**
 * Call it from a click. A sound then says that it has worked.
 * @param {boolean} wanted
 */
export function switchSound(wanted) {
  remember("sound", wanted);
  apply(wanted).then(() => playSound("move"));
}

/** @param {boolean} wanted */
async function apply(wanted) {
  if (wanted === on) return;
  on = wanted;
  soundSwitched.emit();
  await (on ? unlock() : audio?.suspend().catch(console.warn));
}

/** Browsers start audio only during a gesture, and iOS stops it again for a call or a locked screen. */
async function unlock() {
  if (!on || !globalThis.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") await audio.resume().catch(console.warn);
}

for (const type of ["click", "touchend", "keydown"]) addEventListener(type, unlock, { capture: true });
addEventListener("storage", () => apply(recall("sound", true)));

/**
 * @param {SoundName} name
 * @param {{ volume?: number, delay?: number }} [how]
 */
function play(name, how) {
  const now = performance.now();
  // A context that is not running would save the sounds up.
  if (!on || audio?.state !== "running" || now - (lastPlayed.get(name) ?? -Infinity) < GAP_MS[name]) return false;
  lastPlayed.set(name, now);
  synthesise(audio, name, how);
  return true;
}

/**
 * Calls for the player, also from a hidden tab. Says whether it could.
 * @param {"turn" | "low-time"} name
 * @param {number} [delay] In seconds.
 */
export const playAlert = (name, delay) => play(name, { delay });

/**
 * Plays the sound of something that is being shown. Call it freely: repeats are thinned out and softened.
 * @param {Sound} name
 * @param {number} [delay] In seconds.
 */
export function playSound(name, delay) {
  recent = recent.filter((at) => performance.now() - at < BUSY_MS);
  if (document.hidden || recent.length >= MAX_SOUNDS) return;
  if (play(name, { delay, volume: SOFTENING ** recent.length })) recent.push(performance.now());
}
