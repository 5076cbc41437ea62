// The service worker. It shows pushes and opens what they are about, and leaves every request alone.

/**
 * The little that is used of a worker's scope. Its own declarations cannot be loaded beside the DOM's.
 * @typedef {{ focus(): Promise<unknown>, postMessage(message: unknown): void, url: string }} Page
 * @typedef {{ waitUntil(work: Promise<unknown>): void, data: { json(): Push }, notification: Notification }} WorkerEvent
 * @typedef {{ title: string, body: string, route: string, lang: string }} Push
 * @typedef {object} Scope
 * @property {(type: string, listener: (event: WorkerEvent) => unknown) => void} addEventListener
 * @property {() => Promise<void>} skipWaiting
 * @property {ServiceWorkerRegistration} registration
 * @property {{ matchAll(how: object): Promise<Page[]>, openWindow(url: string): Promise<unknown> }} clients
 */
const worker = /** @type {Scope} */ (/** @type {unknown} */ (globalThis));

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("push", (event) => {
  const { title, body, route, lang } = event.data.json();
  // A newer message about a match or a table replaces the last. Summaries each tell of other things.
  const replacing = route === "#/" ? {} : { tag: route, renotify: true };
  const options = { body, lang, icon: "art/icon-192.png", data: route, ...replacing };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openRoute(event.notification.data));
});

/** @param {string} route */
async function openRoute(route) {
  const { scope } = worker.registration;
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = pages.filter(({ url }) => url.startsWith(scope));
  const page = ours.find(({ url }) => url.endsWith(route)) ?? ours[0];
  if (!page) return worker.clients.openWindow(scope + route);
  page.postMessage({ route });
  return page.focus();
}
