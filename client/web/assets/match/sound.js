// A match's own part in sound: the mute, the warning of low time, and events that are not animated.

/** @import { Board, Types } from "../../contract.d.ts" */
/** @import { Step } from "./updates.js" */
import { onAbort } from "../core/topic.js";
import { button, fill, icon, playSound, set, t, URGENT_MS } from "../ui/index.js";
import { hasSound, playAlert, soundSwitched, switchSound } from "../ui/sound.js";

const BETWEEN_SOUNDS_SECONDS = 0.2;
/** A timer of more than this fires at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/** @param {AbortSignal} signal */
export function muteButton(signal) {
  const element = button("", () => switchSound(!hasSound()), { iconOnly: true, small: true });
  function draw() {
    const label = t(hasSound() ? "ui.sound.off" : "ui.sound.on");
    fill(
      set(element, { "aria-label": label, title: label, "data-key": "sound" }),
      icon(hasSound() ? "sound" : "muted"),
    );
  }
  soundSwitched.on(draw, signal);
  draw();
  return element;
}

/**
 * Sounds as the clock of one of `seats` becomes urgent, and not for one that already is.
 * @param {number[]} seats
 * @param {AbortSignal} signal
 * @returns {(step: Step) => void} Takes each step as it arrives.
 */
export function lowTimeWarning(seats, signal) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  onAbort(signal, () => clearTimeout(timer));
  return ({ progress: { prompts, paused }, receivedAt }) => {
    clearTimeout(timer);
    const own = prompts.filter((it) => it.awaited && seats.includes(it.seat) && !paused);
    const wait = Math.min(...own.map((it) => it.left_ms ?? Infinity)) - (performance.now() - receivedAt) - URGENT_MS;
    if (wait > 0 && wait < MAX_TIMER_MS) timer = setTimeout(() => playAlert("low-time"), wait);
  };
}

/**
 * Plays each kind of sound that the events make, once, for someone who has asked for no animation.
 * @param {Board<Types>} board
 * @param {unknown[]} events
 */
export function soundEvents(board, events) {
  const sounds = new Set(events.flatMap((event) => board.soundOf?.(event) ?? []));
  [...sounds].forEach((name, index) => playSound(name, index * BETWEEN_SOUNDS_SECONDS));
}
