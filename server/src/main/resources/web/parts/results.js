// Puts a game's result into words: who won, each player's place, and why it ended.
import { label } from "parlour";
import { namesAt } from "./text.js";

/** @typedef {import("../net/protocol.js").Result} Result */
/** @typedef {{seat?: number, players: (import("../net/protocol.js").Participant | null)[]}} Lineup */

/** @type {Record<string, string>} */
const REASONS = {
  resigned: "By resignation",
  agreed: "By agreement",
  timeout: "On time",
  abandoned: "A player left, and did not come back",
  no_show: "Neither player came to play",
  aborted: "The game was called off, and is not rated",
  expired: "It was left alone for too long",
};

/**
 * The endings that are a draw between two if the other side could not have won.
 *
 * @type {Record<string, string>}
 */
const FORFEITS = { resigned: "A player resigned", abandoned: "A player left", timeout: "Time ran out" };

/** @type {Record<string, string>} */
const ORDINAL_ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };

/** @param {number} place */
export const ordinal = (place) =>
  place + (ORDINAL_ENDINGS[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "");

/**
 * Groups the seats by place, best first. A result with no places has its winner first and the rest second.
 *
 * @param {Result} result
 * @param {Lineup} room
 */
export function ranking({ places, winner }, { players }) {
  const bySeat = places ?? players.map((_, seat) => (winner === null || seat === winner ? 1 : 2));
  return [...new Set(bySeat)]
    .sort((one, other) => one - other)
    .map((place) => bySeat.flatMap((each, seat) => (each === place ? seat : [])));
}

/**
 * Counts the teams among some seats, where a player with no partners is a team of one.
 *
 * @param {Lineup} room
 * @param {number[]} [seats] all of them, unless given
 */
export const countSides = ({ players }, seats = [...players.keys()]) =>
  new Set(seats.map((seat) => players[seat]?.team ?? `seat ${seat}`)).size;

/** @type {(result: Result, room: Lineup) => boolean} */
const isDecided = (result, room) => result.reason !== "agreed" && ranking(result, room).length > 1;

/**
 * @param {Result} result
 * @param {Lineup} room
 */
export function verdict(result, room) {
  if (result.reason === "no_show" && result.winner === null) return "Both forfeit";
  if (!isDecided(result, room)) return ["aborted", "expired"].includes(result.reason) ? "No result" : "A draw";
  const [first = []] = ranking(result, room);
  const names = namesAt(room, first);
  if (countSides(room, first) > 1) return `${names} share first place`;
  if (first.some((seat) => seat === room.seat)) return `${names} win!`;
  return `${names} ${first.length > 1 ? "win" : "wins"}`;
}

/** @type {(result: Result, room: Lineup) => string} */
export const verdictSentence = (result, room) => verdict(result, room).replace(/(?<!!)$/, ".");

/**
 * Says briefly how one seat did: "Won", "Lost", "2nd of 5", or the verdict if nobody won.
 *
 * @param {Result} result
 * @param {Lineup} room
 * @param {number} seat
 */
export function standing(result, room, seat) {
  const places = ranking(result, room);
  const index = places.findIndex((seats) => seats.includes(seat));
  if (index === 0 && !isDecided(result, room)) return verdict(result, room);
  const shared = countSides(room, places[index]) > 1;
  if (index === 0 && !shared) return "Won";
  if (countSides(room) === 2) return "Lost";
  return `${shared ? "Joint " : ""}${ordinal(index + 1)} of ${countSides(room)}`;
}

/**
 * @param {Result} result
 * @param {Record<string, string> | undefined} own the game's words for its endings
 * @param {Lineup & {clock?: import("../net/protocol.js").Clock}} room
 */
export function reason(result, own, room) {
  if (result.reason === "no_show" && result.winner !== null) {
    return `${namesAt(room, [1 - result.winner])} did not come to play`;
  }
  const idle = result.reason === "timeout" && !room.clock && "A player took too long over a move";
  if (result.reason in FORFEITS && result.winner === null && room.players.length === 2) {
    return `${idle || FORFEITS[result.reason]}, but ${own?.cannot_win ?? "the other side could not have won"}`;
  }
  return idle || (own?.[result.reason] ?? REASONS[result.reason] ?? label(result.reason));
}

/**
 * Says whether something other than the game's rules ended it.
 *
 * @param {Result} result
 */
export const isInterruption = (result) => result.reason in REASONS;
