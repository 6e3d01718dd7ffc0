import { loadGame, useApp } from "../app.js";

/**
 * @typedef {object} Terms
 * @property {import("parlour").Options} [options]
 * @property {import("../net/protocol.js").Clock} [clock]
 * @property {string} [bot] a level
 * @property {number} [seat]
 * @property {boolean} [listed]
 */

/**
 * Gives the fields of a `create` or a `queue`, once the game has had its say on the options.
 *
 * @param {string} game
 * @param {Terms} terms
 */
export async function settled(game, { options = {}, ...terms }) {
  const { settle } = await loadGame(game);
  return { game, ...terms, options: settle?.(options, Boolean(terms.bot)) ?? options };
}

/** Gives a function that opens a room and goes to it. */
export function useStart() {
  const { connection, go, say } = useApp();
  return async (/** @type {string} */ game, /** @type {Terms} */ terms) => {
    try {
      const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
      const answer = await connection.ask({ type: "create", key, ...(await settled(game, terms)) });
      if (answer.type === "room") go(`/r/${answer.room}`);
    } catch (error) {
      say(/** @type {Error} */ (error).message);
    }
  };
}

/** @param {import("parlour").GameInfo} game */
export const usualLevel = (game) => (game.bots.includes("normal") ? "normal" : game.bots[0]);
