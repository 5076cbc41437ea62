// Brief messages, for the eye and for screen readers.

import { explain } from "../core/text.js";
import { h } from "./dom.js";

const MAX_TOASTS = 3;
const MAX_ANNOUNCEMENTS = 12;

// A popover, so that it shows above dialogs.
const tray = h("div.toasts", { popover: "manual" });
const voice = h("div.sr-only", { "aria-live": "polite" });
document.body.append(tray, voice);
addEventListener("hashchange", () => tray.querySelector(`[href="${CSS.escape(location.hash)}"]`)?.remove());

/**
 * Says something to screen readers only.
 * @param {string} text
 */
export function announce(text) {
  voice.append(h("p", text));
  if (voice.childElementCount > MAX_ANNOUNCEMENTS) voice.firstElementChild?.remove();
}

/**
 * Shows a message for a few seconds. With `href`, it is a link.
 * @param {string} text
 * @param {{ bad?: boolean, href?: string }} [how]
 */
export function toast(text, { bad, href } = {}) {
  const element = h(href ? "a" : "p", { class: ["toast", bad && "bad"], href }, text);
  element.addEventListener("click", () => element.remove());
  [...tray.children].find((other) => other.textContent === text)?.remove();
  tray.append(element);
  if (tray.childElementCount > MAX_TOASTS) tray.firstElementChild?.remove();
  tray.togglePopover(false);
  tray.togglePopover(true);
  announce(text);
  setTimeout(() => element.remove(), href ? 12_000 : 3000 + 40 * text.length);
}

/**
 * Shows why something failed.
 * @param {unknown} error
 */
export const complain = (error) => toast(explain(error), { bad: true });
