// Routes live after the `#`, so the client works under any path and needs nothing of the server.

import { session } from "./session.js";
import { t } from "./text.js";
import { Topic } from "./topic.js";

/**
 * What a screen is opened with: `#/NAME/…args?query`. The signal is aborted when the screen is left.
 * @typedef {{ args: string[], query: URLSearchParams, signal: AbortSignal }} ScreenContext
 */
/** @typedef {(root: HTMLElement, visit: ScreenContext) => Promise<void>} Screen */

export function currentRoute() {
  const [path, query] = location.hash.replace(/^#\/?/, "").split("?");
  const [name, ...args] = path.split("/");
  return { name, args, query: new URLSearchParams(query) };
}

/**
 * @param {string} route Such as `#/players`.
 * @param {{ replace?: boolean }} [how] Replacing keeps the back button from returning to a page that would forward again.
 */
export function go(route, { replace } = {}) {
  if (replace) location.replace(route);
  else location.assign(route);
}

/** Opens the screen that is on show afresh. */
export const reopen = () => dispatchEvent(new HashChangeEvent("hashchange"));

/**
 * Notes a screen's state in the address, so that a reload or a link comes back to it.
 * @param {Record<string, string>} query
 */
export function replaceQuery(query) {
  const parts = [location.hash.split("?")[0], `${new URLSearchParams(query)}`];
  history.replaceState(null, "", parts.filter(Boolean).join("?"));
}

/**
 * A route as a link that works for other people.
 * @param {string} route
 */
export const linkTo = (route) =>
  `${(session.publicUrl ?? new URL(".", location.href).href).replace(/\/?$/, "/")}${route}`;

/** The screen on show has begun to wait for the player. @type {Topic} */
export const turnBegan = new Topic();

const shown = { title: /** @type {string | null} */ (null), yourTurn: false, count: 0 };

/**
 * @param {string | null} title
 * @param {{ yourTurn?: boolean }} [how]
 */
export function setTitle(title, { yourTurn = false } = {}) {
  if (yourTurn && !shown.yourTurn) turnBegan.emit();
  drawTitle({ title, yourTurn });
}

/** @param {number} count Unread notices, which lead the title on every screen. */
export const setTitleCount = (count) => drawTitle({ count });

/** @param {Partial<typeof shown>} change */
function drawTitle(change) {
  const { title, yourTurn, count } = Object.assign(shown, change);
  const words = [yourTurn && t("title.your-turn"), title, t("title.warren")].filter(Boolean).join(" · ");
  document.title = count ? `(${count}) ${words}` : words;
}
