// This browser's push subscription, which belongs to the user who made it and ends when they log out.

import { ignoreRefusal } from "../core/live.js";
import { go } from "../core/router.js";
import { call, session, userChanged } from "../core/session.js";
import { recall, remember } from "../core/storage.js";

/** @typedef {{ user: string, target: string, endpoint: string }} Subscribed */

/** In each list the first match counts, since browsers also name those that they descend from. */
const BROWSERS = Object.entries({ Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ });
const SYSTEMS = Object.entries({
  Android: /Android/,
  iOS: /iPhone|iPad/,
  Windows: /Windows/,
  macOS: /Mac/,
  ChromeOS: /CrOS/,
  Linux: /Linux/,
});

export const subscribed = () => recall("push", /** @type {Subscribed | null} */ (null));

/** Why this browser cannot have pushes, if it cannot. */
export function pushObstacle() {
  if (!isSecureContext) return "insecure";
  if ("serviceWorker" in navigator && "PushManager" in globalThis && "Notification" in globalThis) {
    return Notification.permission === "denied" ? "denied" : null;
  }
  // An iPad calls itself a Mac.
  const isIos = /iPhone|iPad|Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
  return isIos && !matchMedia("(display-mode: standalone)").matches ? "install" : "unsupported";
}

/**
 * Must be called from a click, or the browser will not ask. Says whether the browser went along.
 * @param {string} pushKey
 */
export async function enablePush(pushKey) {
  if (await Notification.requestPermission() !== "granted") return false;
  const subscription = await subscribeBrowser(pushKey).catch(() => null);
  if (subscription) await register(subscription);
  return Boolean(subscription);
}

/** @param {string} applicationServerKey */
async function subscribeBrowser(applicationServerKey) {
  await navigator.serviceWorker.register("sw.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  // An earlier one may be for another key, or may have been ended by the push service.
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

/** @param {PushSubscription} subscription */
async function register(subscription) {
  const [{ endpoint }, { keys = {} }, user] = [subscription, subscription.toJSON(), session.user?.id];
  const names = [BROWSERS, SYSTEMS].map((known) => known.find(([, mark]) => mark.test(navigator.userAgent))?.[0]);
  const label = names.filter(Boolean).join(", ");
  const before = subscribed();
  const { id } = await call("notice.subscribe", { endpoint, keys: { p256dh: keys.p256dh, auth: keys.auth }, label });
  remember("push", { user, target: id, endpoint });
  if (before && before.endpoint !== endpoint) await call("notice.unsubscribe", { endpoint: before.endpoint });
}

async function browserSubscription() {
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription();
}

/** Either half is enough: a subscription that the browser has ended is dropped at the next delivery. */
export async function disablePush() {
  const before = subscribed();
  if (!before) return;
  remember("push", undefined);
  const inBrowser = browserSubscription().then((subscription) => subscription?.unsubscribe());
  await Promise.allSettled([inBrowser, call("notice.unsubscribe", { endpoint: before.endpoint })]);
}

async function review() {
  const before = subscribed();
  if (!before) return;
  if (before.user !== session.user?.id) return disablePush();
  const subscription = await browserSubscription();
  // Browsers end and renew subscriptions by themselves.
  if (!subscription) await disablePush();
  else if (subscription.endpoint !== before.endpoint) await register(subscription).catch(ignoreRefusal);
}

/** Call it once the server has said who the user is. */
export function keepPushRight() {
  if (!("serviceWorker" in navigator)) return;
  navigator.serviceWorker.addEventListener("message", ({ data }) => go(data.route));
  userChanged.on(review);
  review();
}
