// How much of the screen is left for a board.

import { onAbort } from "../core/topic.js";

/**
 * Keeps `--frame-top` and `--stage-top` at the room that is taken above each, whatever takes it: a tournament's bar, a
 * notice, or a title on two lines. The style sheet makes `--stage-height` of what is left.
 * @param {HTMLElement} frame
 * @param {HTMLElement} stage
 * @param {AbortSignal} signal
 */
export function measureRoom(frame, stage, signal) {
  /** @param {HTMLElement} element */
  const topOf = (element) => `${Math.round(element.getBoundingClientRect().top + scrollY)}px`;

  // In a frame of its own, since an observer must not resize what it observes.
  const measureSoon = () =>
    requestAnimationFrame(() => {
      frame.style.setProperty("--frame-top", topOf(frame));
      frame.style.setProperty("--stage-top", topOf(stage));
    });

  // Whatever comes or goes above the board resizes one of these.
  const observer = new ResizeObserver(measureSoon);
  for (const element of [document.body, frame.closest("main"), frame]) if (element) observer.observe(element);
  onAbort(signal, () => observer.disconnect());
  measureSoon();
}
