// Delivers an alert as a sound, in the title and as a notification, once however many tabs hear of it.
import { notify } from "./notifications.js";
import { notifying, sounding } from "./settings.js";
import { canPlay, play } from "./sounds.js";

/**
 * @typedef {object} Alert
 * @property {import("./sounds.js").Sound} kind
 * @property {string} text
 * @property {string} room
 * @property {string} game its title
 * @property {string} player their id
 * @property {boolean} entered this tab is in the room
 * @property {boolean} challenge going to the room would accept a challenge
 */

/**
 * @typedef {object} Page
 * @property {(path: string) => void} go
 * @property {(news: string) => void} showInTitle until the tab is next seen
 */

/** Every tab hears of these, and of a turn by correspondence. The others come only to the one that is in the room. */
const HEARD_BY_ALL = ["start", "invitation"];

/** How long a tab that is not in the room lets the others go first. */
const DEFER_MS = { inView: 100, hidden: 500 };

/** Longer than the tabs' news of one event can lie apart. */
const CLAIM_MS = 10000;

/**
 * Acts unless another tab just has. A page that is not on HTTPS or localhost has no locks, so there every tab acts.
 *
 * @param {string} name
 * @param {() => void} act
 */
export function inOneTab(name, act) {
  if (!navigator.locks) return act();
  navigator.locks
    .request(`parlour ${name}`, { ifAvailable: true }, async (lock) => {
      if (!lock) return;
      act();
      await new Promise((resolve) => setTimeout(resolve, CLAIM_MS));
    })
    // A browser that forbids storage refuses locks too.
    .catch(act);
}

/**
 * @param {Alert} alert
 * @param {Page} page
 */
export function deliver({ kind, text, room, game, player, entered, challenge }, page) {
  // A challenge is answered in its banner, which shows its terms on any page.
  const path = challenge ? location.pathname : `/r/${room}`;
  const shared = !entered || HEARD_BY_ALL.includes(kind);
  /** @type {typeof inOneTab} */
  const once = (channel, act) => {
    // A turn always sounds in its room's tab, which takes the lock only to keep the other tabs quiet.
    inOneTab(`${player} ${room} ${kind} ${channel}`, shared ? act : () => {});
    if (!shared) act();
  };
  const send = () => {
    if (sounding.get() && canPlay()) once("sound", () => play(kind));
    // A tab in view takes its turn too, so that a hidden one does not announce what the player is looking at.
    if (notifying.get()) once("notification", () => document.hidden && notify(text, game, path, page.go));
  };
  // A room's page and the banners already put turns and other rooms in the title.
  if (entered && document.hidden) page.showInTitle(kind === "turn" ? "" : `● ${text} · ${game}`);
  if (entered) send();
  else setTimeout(send, document.hidden ? DEFER_MS.hidden : DEFER_MS.inView);
}
