// Creates a room and goes to it.
import { loadGame, useApp } from "../app.js";
import { explain } from "./error-text.js";

/**
 * @typedef {object} Terms
 * @property {import("parlour").Options} [options]
 * @property {import("../net/protocol.js").Clock} [clock]
 * @property {string} [bot] a level
 * @property {number} [seat]
 * @property {boolean} [randomSeat]
 * @property {boolean} [listed]
 */

/** Whether a `create` is unanswered. Further presses are ignored meanwhile, so that only one room opens. */
let starting = false;

/** Gives a function that opens a room and goes to it. With `replace`, the room takes this page's place in the history. */
export function useCreateRoom() {
  const { connection, go, say } = useApp();
  return async (/** @type {string} */ game, /** @type {Terms} */ { options = {}, ...terms }, replace = false) => {
    if (starting) return;
    starting = true;
    try {
      const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
      const { settle } = await loadGame(game);
      const settled = settle?.(options, Boolean(terms.bot)) ?? options;
      const answer = await connection.ask({ type: "create", key, game, ...terms, options: settled });
      if (answer.type === "room") go(`/r/${answer.room}`, replace);
    } catch (error) {
      say(explain(/** @type {Error} */ (error)));
    } finally {
      starting = false;
    }
  };
}

/** @param {import("parlour").GameInfo} game */
export const usualLevel = (game) => (game.bots.includes("normal") ? "normal" : game.bots[0]);
