// The service worker that shows notifications where a page may not. It handles no requests and caches nothing.

/**
 * What this uses of a worker's scope, which the page's type library lacks.
 *
 * @typedef {{focus(): Promise<unknown>, postMessage(path: string): void}} Tab
 * @typedef {{waitUntil(work: Promise<unknown>): void}} Extendable
 * @typedef {object} Scope
 * @property {ServiceWorkerRegistration} registration
 * @property {{get(id: string): Promise<Tab | undefined>, openWindow(path: string): Promise<unknown>}} clients
 * @property {(event: Extendable & {source: {id: string}, data: {title: string, options: NotificationOptions}}) => void} onmessage
 * @property {(event: Extendable & {notification: Notification}) => void} onnotificationclick
 */

const scope = /** @type {Scope} */ (/** @type {unknown} */ (self));

/** @type {Scope["onmessage"]} */
scope.onmessage = (event) => {
  const { title, options } = event.data;
  event.waitUntil(scope.registration.showNotification(title, { ...options, data: event.source.id }));
};

/** @type {Scope["onnotificationclick"]} */
scope.onnotificationclick = (event) => {
  const { tag: path, data: tabId } = event.notification;
  event.notification.close();
  event.waitUntil(
    scope.clients.get(tabId).then((tab) => {
      tab?.postMessage(path);
      return tab ? tab.focus() : scope.clients.openWindow(path);
    }),
  );
};
