// What every page can reach: the connection, the games, the address bar and the two ways to speak to the player.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { api, useEffect, useState } from "parlour";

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

/** @param {string} title */
export function useTitle(title) {
  useEffect(() => {
    document.title = title ? `${title} · Parlour` : "Parlour";
  }, [title]);
}

/**
 * Waits for something, afresh whenever the key changes.
 *
 * @template T
 * @param {string} key
 * @param {() => Promise<T>} load
 * @returns {{data?: T, problem?: string}}
 */
export function useLoaded(key, load) {
  const [state, setState] = useState(/** @type {{key?: string, data?: T, problem?: string}} */ ({}));
  useEffect(() => {
    let wanted = true;
    load().then(
      (data) => wanted && setState({ key, data }),
      (error) => wanted && setState({ key, problem: error.message }),
    );
    return () => void (wanted = false);
  }, [key]);
  return state.key === key ? state : {};
}

/**
 * @template T
 * @param {string} route what follows `/api/`
 */
export const useApi = (route) => useLoaded(route, () => /** @type {Promise<T>} */ (api(route)));

/**
 * Loads a game's view, and its styles before it is drawn.
 *
 * @param {string} id
 * @returns {Promise<import("parlour").GameModule>}
 */
export async function loadGame(id) {
  const href = `/assets/games/${id}.css`;
  const styled = new Promise((resolve) => {
    if (document.querySelector(`link[href="${href}"]`)) resolve(null);
    else
      document.head.append(
        Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload: resolve, onerror: resolve }),
      );
  });
  const module = await import(`/assets/games/${id}.js`).catch(() => {
    throw new Error("This game could not be loaded. Check the connection, and reload the page.");
  });
  await styled;
  return module;
}

/** @param {string} id */
export const useGame = (id) => useLoaded(id, () => loadGame(id));
