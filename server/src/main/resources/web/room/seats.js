// Answers questions about a room's seats: their teams, and what a forfeit would do to one.
import { api } from "parlour";
import { useLoaded } from "../app.js";
import { nameAt } from "../parts/text.js";

/** @typedef {import("parlour").Room} Room */
/** @typedef {import("parlour").GameInfo} GameInfo */
/** @typedef {{minSeats: number, teams?: number[]}} SeatingRules */

/** @param {Room} room */
export const hasManySeats = (room) => room.players.length > 2;

/** @param {Room} room */
export const ownPlayer = (room) => (room.seat === undefined ? undefined : room.players[room.seat]);

/** @param {import("../net/protocol.js").Occupant | null | undefined} player says whether they have forfeited, and no bot plays for them */
export const isOut = (player) => Boolean(player?.forfeited && !player.standIn);

/**
 * @param {Room} room
 * @param {(player: import("../net/protocol.js").Occupant, seat: number) => unknown} test
 */
export const seatsWhere = (room, test) =>
  room.players.flatMap((player, seat) => (player && test(player, seat) ? seat : []));

/**
 * Gives a word for a player who is no registered person: "guest", "bot", or a server's bot's level if its name lacks that.
 *
 * @param {Room} room
 * @param {number} seat
 */
export function kindOf(room, seat) {
  const player = room.players[seat];
  if (player?.level) return nameAt(room, seat) !== player.name && player.level;
  return player?.bot ? "bot" : player?.guest && "guest";
}

/**
 * Says what a forfeit of this seat would do. With two seats, or with no other person left, it always ends the game.
 *
 * @param {Room} room
 * @param {GameInfo} game
 * @param {number} seat
 * @returns {"end" | "out" | "stand_in"}
 */
export function afterForfeit(room, game, seat) {
  const otherPeople = seatsWhere(room, (player, each) => each !== seat && !player.level && !player.forfeited);
  return (hasManySeats(room) && otherPeople.length > 0 && game.afterForfeit) || "end";
}

/**
 * Fetches the teams and the fewest players for a room's options. A `room` message has no team for a free seat.
 *
 * @param {Room} room
 * @param {GameInfo} game
 * @returns {SeatingRules | undefined} nothing until it has come, and for two seats
 */
export function useSeatingRules(room, game) {
  const chosen = Object.entries(room.options)
    .filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(game.options[name]))
    .map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)]);
  const route = `games/${game.id}?${new URLSearchParams(chosen)}`;
  return useLoaded(route, async () =>
    hasManySeats(room) ? /** @type {Promise<SeatingRules>} */ (api(route)) : undefined,
  ).data;
}
