import { h } from "./dom.js";

const URGENT_MS = 10_000;

/**
 * Minutes and seconds, with hours if there are any.
 * @param {number} ms
 */
export function clockFace(ms) {
  const seconds = Math.ceil(Math.max(0, ms) / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  return parts.map((part, index) => `${part}`.padStart(index ? 2 : 1, "0")).join(":");
}

/** A countdown with a ring that empties. It is hidden until set, and stops ticking once it leaves the page. */
export function clock() {
  const face = h("span");
  const element = h("span.clock", { role: "timer", hidden: true }, h("i"), face);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /**
   * @param {{ left_ms?: number | null, clock_ms?: number | null } | null | undefined} time A prompt, or the like.
   * @param {number} [receivedAt] When `left_ms` was true, by `performance.now()`.
   */
  function set(time, receivedAt = performance.now()) {
    clearTimeout(timer);
    const start = time?.left_ms ?? null;
    element.hidden = start === null;
    if (start === null) return;
    const tick = () => {
      const left = Math.max(0, start - (performance.now() - receivedAt));
      face.textContent = clockFace(left);
      element.style.setProperty("--value", `${left / (time?.clock_ms || start || 1)}`);
      element.classList.toggle("urgent", left < URGENT_MS);
      if (left > 0) timer = setTimeout(() => element.isConnected && tick(), left % 1000 + 5);
    };
    tick();
  }

  return { element, set };
}
