// Brief messages, for the eye and for screen readers.

import { explain } from "../core/text.js";
import { h } from "./dom.js";

const MAX_TOASTS = 3;
const MAX_ANNOUNCEMENTS = 12;

const container = h("div.toasts");
const liveRegion = h("div.sr-only", { "aria-live": "polite" });
document.body.append(container, liveRegion);
addEventListener("hashchange", () => container.querySelector(`[href="${CSS.escape(location.hash)}"]`)?.remove());

/** Only what is inside the latest modal dialog can be in front of it. */
function raise() {
  const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (container.parentNode !== host) host.append(container);
  host.addEventListener("close", raise);
}

/**
 * Says something to screen readers only.
 * @param {string} text
 */
export function announce(text) {
  liveRegion.append(h("p", text));
  if (liveRegion.childElementCount > MAX_ANNOUNCEMENTS) liveRegion.firstElementChild?.remove();
}

/**
 * Shows a message for a few seconds. With `href`, it is a link.
 * @param {string} text
 * @param {{ bad?: boolean, href?: string }} [how]
 */
export function toast(text, { bad, href } = {}) {
  const element = h(href ? "a" : "p", { class: ["toast", bad && "bad"], href }, text);
  element.addEventListener("click", () => element.remove());
  [...container.children].find((other) => other.textContent === text)?.remove();
  container.append(element);
  if (container.childElementCount > MAX_TOASTS) container.firstElementChild?.remove();
  raise();
  announce(text);
  setTimeout(() => element.remove(), href ? 12_000 : 3000 + 40 * text.length);
}

/**
 * Shows why something failed.
 * @param {unknown} error
 */
export const showError = (error) => toast(explain(error), { bad: true });
