// Checks that a room plays the game that its caller expects.
import { ParlourError } from "./errors.js";

/** @import { Games } from "./games.js" */
/** @import { Room } from "./room.js" */

/**
 * @param {string} actual
 * @param {string} wanted
 */
export function checkGame(actual, wanted) {
  if (actual !== wanted)
    throw new ParlourError({ code: "wrong_game", message: `That room plays ${actual}, not ${wanted}.` });
}

/**
 * @template {keyof Games} G
 * @param {import("./room.js").Room} room
 * @param {G} [game]
 */
export function ofGame(room, game) {
  checkGame(room.game, game ?? room.game);
  return /** @type {Room<G>} */ (/** @type {unknown} */ (room));
}
