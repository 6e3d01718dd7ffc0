// Shows the system's notifications, and takes them down once the player is back.
import { sounding } from "./settings.js";

/** @type {Map<string, Notification>} */
const shown = new Map();

/** @type {Promise<ServiceWorkerRegistration> | undefined} */
let worker;

/** Gives the browser's permission, or nothing if it has no notifications, as on a page that is not on HTTPS. */
export const permission = () => (isSecureContext ? globalThis.Notification?.permission : undefined);

/**
 * @param {string} title
 * @param {string} body
 * @param {string} path where a click leads. A newer notification with the same path replaces this one.
 * @param {(path: string) => void} go
 */
export function notify(title, body, path, go) {
  if (permission() !== "granted") return;
  const options = { body, tag: path, renotify: true, icon: "/assets/icon.svg", silent: !sounding.get() };
  const open = (/** @type {string} */ to) => location.pathname !== to && go(to);
  try {
    const notification = new Notification(title, options);
    shown.set(path, notification);
    notification.onclick = () => {
      focus();
      open(path);
      notification.close();
    };
  } catch {
    // On Android only a service worker may show one.
    (worker ??= startWorker(open)).then(
      ({ active }) => active?.postMessage({ title, options }),
      () => (worker = undefined),
    );
  }
}

/** @param {(path: string) => void} open */
async function startWorker(open) {
  navigator.serviceWorker.onmessage = ({ data }) => open(data);
  const registration = await navigator.serviceWorker.register("/assets/alerts/notification-worker.js");
  const starting = registration.installing ?? registration.waiting;
  while (starting && !["activated", "redundant"].includes(starting.state)) {
    await new Promise((resolve) => (starting.onstatechange = resolve));
  }
  return registration;
}

addEventListener("visibilitychange", async () => {
  if (document.hidden) return;
  const ofWorker = await worker?.then((registration) => registration.getNotifications()).catch(() => []);
  [...shown.values(), ...(ofWorker ?? [])].forEach((notification) => notification.close());
  shown.clear();
});
