// Provides the hooks through which every page reaches the connection, the games, the title and the HTTP routes.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { api, useEffect, useLayoutEffect, useRef, useState } from "parlour";

/**
 * @typedef {object} App
 * @property {import("./net/connection.js").Connection} connection
 * @property {import("./net/protocol.js").Player} player
 * @property {import("parlour").GameInfo[]} games with their rules
 * @property {(path: string, replace?: boolean) => void} go
 * @property {(sentence: string) => void} say
 * @property {(sentence: string) => void} announce
 */

export const AppContext = createContext(/** @type {App | null} */ (null));

export const useApp = () => /** @type {App} */ (useContext(AppContext));

const titles = { page: "", alert: "", news: "" };
const showTitle = () =>
  (document.title = [titles.news || titles.alert || titles.page, "Parlour"].filter(Boolean).join(" · "));

/** @param {string} news takes the place of any other title, until the tab is next seen */
export function showNewsInTitle(news) {
  titles.news = news;
  showTitle();
}
addEventListener("visibilitychange", () => showNewsInTitle(""));

/**
 * @param {keyof typeof titles} part
 * @param {string} text
 */
function useTitlePart(part, text) {
  // This is a layout effect because ordinary effects are delayed in a hidden tab, where the title matters most.
  useLayoutEffect(() => {
    titles[part] = text;
    showTitle();
    return () => {
      // A page's title stands until the next page gives its own.
      if (part === "alert") titles.alert = "";
      showTitle();
    };
  }, [text]);
}

/** @param {string} title */
export const useTitle = (title) => useTitlePart("page", title);

/** @param {string} alert takes the place of the page's title, unless it is empty */
export const useTitleAlert = (alert) => useTitlePart("alert", alert);

/** Follows the rooms in which the player has a seat. */
export function useOwnRooms() {
  const { rooms } = useApp().connection;
  const [, redraw] = useState({});
  useLayoutEffect(() => rooms.listen(() => redraw({})), []);
  return rooms.list();
}

/** Follows the codes of the unfinished tournaments that the player has entered or created. */
export function useOwnTournaments() {
  const { tournaments } = useApp().connection;
  const [, redraw] = useState({});
  useLayoutEffect(() => tournaments.on("change", () => redraw({})), []);
  return tournaments.codes;
}

/** Returns a ref for an element that appears by itself. It takes the focus if the focused element has gone. */
export function useFocusIfLost() {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    if (document.activeElement?.matches("body, :disabled")) ref.current?.focus({ preventScroll: true });
  }, []);
  return ref;
}

/**
 * Loads a value, and loads it again whenever the key changes. A failed load is retried after a reconnection.
 *
 * @template T
 * @param {string} key
 * @param {() => Promise<T>} load
 * @returns {{data?: T, problem?: string}}
 */
export function useLoaded(key, load) {
  const [state, setState] = useState(/** @type {{key?: string, data?: T, problem?: string}} */ ({}));
  const { welcome } = useApp().connection;
  useEffect(() => {
    if (state.key === key && !state.problem) return undefined;
    let wanted = true;
    load().then(
      (data) => wanted && setState({ key, data }),
      (error) => wanted && setState({ key, problem: error.message }),
    );
    return () => void (wanted = false);
  }, [key, welcome]);
  return state.key === key ? state : {};
}

/**
 * Loads a module once it is wanted. A page does without it if that fails.
 *
 * @template T
 * @param {boolean} wanted
 * @param {() => Promise<T>} load
 */
export const useModule = (wanted, load) => useLoaded(String(wanted), async () => (wanted ? load() : undefined)).data;

/**
 * @template T
 * @param {string} route what follows `/api/`
 */
export const useApi = (route) => useLoaded(route, () => /** @type {Promise<T>} */ (api(route)));

const REFRESH_MS = 4000;

/**
 * Polls a route while the tab is visible. A failed refresh keeps the last answer.
 *
 * @template T
 * @param {string} route what follows `/api/`
 * @returns {{data?: T, problem?: string}}
 */
export function usePolled(route) {
  const { connection } = useApp();
  const [state, setState] = useState(/** @type {{data?: T, problem?: string}} */ ({}));
  useEffect(() => {
    const load = () =>
      api(route).then(
        (data) => setState({ data }),
        (error) => setState((last) => ({ ...last, problem: error.message })),
      );
    const refresh = () => !document.hidden && connection.state === "online" && load();
    load();
    const timer = setInterval(refresh, REFRESH_MS);
    addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      removeEventListener("visibilitychange", refresh);
    };
  }, [route]);
  return state;
}

/** @param {string} href */
export function loadStyles(href) {
  const link =
    /** @type {HTMLLinkElement | null} */ (document.querySelector(`link[href="${href}"]`)) ??
    document.head.appendChild(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
  return new Promise((resolve, reject) => {
    if (link.sheet) resolve(null);
    link.addEventListener("load", resolve);
    link.addEventListener("error", (event) => {
      link.remove();
      reject(event);
    });
  });
}

/**
 * Loads a game's view, and its styles before it is drawn.
 *
 * @param {string} id
 * @returns {Promise<import("parlour").GameModule>}
 */
export async function loadGame(id) {
  try {
    const [module] = await Promise.all([import(`/assets/games/${id}.js`), loadStyles(`/assets/games/${id}.css`)]);
    return module;
  } catch {
    throw new Error("This game could not be loaded. Check the connection, and reload the page.");
  }
}

/** @param {string} id */
export const useGame = (id) => useLoaded(id, () => loadGame(id));
