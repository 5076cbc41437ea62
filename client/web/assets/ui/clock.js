import { language, t } from "../core/text.js";
import { fill, h } from "./dom.js";

const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];
/** With less than this left, a clock shows that time is low. */
export const URGENT_MS = 10 * SECOND;

/**
 * Minutes and seconds, with hours if there are any.
 * @param {number} ms
 */
export function clockFace(ms) {
  const seconds = Math.ceil(Math.max(0, ms) / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  return parts.map((part, index) => `${part}`.padStart(index ? 2 : 1, "0")).join(":");
}

/**
 * The smallest unit that is shown of so much time.
 * @param {number} ms
 */
const stepOf = (ms) => ms > DAY ? HOUR : ms > HOUR ? MINUTE : SECOND;

/**
 * Days and hours, or hours and minutes, or in the last hour minutes and seconds.
 * @param {number} ms
 */
function timeLeft(ms) {
  const step = stepOf(ms);
  if (step === SECOND) return clockFace(ms);
  const rounded = Math.ceil(ms / step) * step;
  const parts = {
    day: Math.floor(rounded / DAY),
    hour: Math.floor(rounded % DAY / HOUR),
    minute: rounded % HOUR / MINUTE,
  };
  return Object.entries(parts).filter(([, count]) => count)
    .map(([unit, count]) => count.toLocaleString(language, { style: "unit", unit, unitDisplay: "narrow" })).join(" ");
}

/**
 * A countdown with a ring that empties. A bank is shown beside it, and takes its place once the turn's own time is
 * used up. It is hidden until set, and stops ticking once it leaves the page.
 */
export function clock() {
  const [face, note] = [h("span"), h("small.bank")];
  const element = h("span.clock", { role: "timer", hidden: true }, h("i"), face, note);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /**
   * @param {{ left_ms?: number | null, clock_ms?: number | null, bank_ms?: number | null } | null | undefined} time
   *   A prompt, or the like.
   * @param {number} [receivedAt] When `left_ms` was true, by `performance.now()`.
   */
  function set(time, receivedAt = performance.now()) {
    clearTimeout(timer);
    const start = time?.left_ms ?? null;
    element.hidden = start === null;
    if (start === null) return;
    const [whole, bank] = [time?.clock_ms || start, time?.bank_ms ?? 0];
    const tick = () => {
      const all = Math.max(0, start - (performance.now() - receivedAt));
      const inBank = bank > 0 && all <= bank;
      const [left, of] = inBank ? [all, bank] : [all - bank, whole - bank];
      face.textContent = timeLeft(left);
      fill(note, bank > 0 && (inBank ? t("ui.clock.in-bank") : t("ui.clock.bank", { time: timeLeft(bank) })));
      element.style.setProperty("--value", `${left / (of || 1)}`);
      element.classList.toggle("urgent", all < URGENT_MS);
      element.classList.toggle("in-bank", inBank);
      if (all > 0) timer = setTimeout(() => element.isConnected && tick(), left % stepOf(left) + 5);
    };
    tick();
  }

  return { element, set };
}
