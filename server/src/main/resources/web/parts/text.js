// Puts clocks, ratings, names and refusals into words.

/** The server words these refusals for programs, so the page has its own sentences. @type {Record<string, string>} */
const REFUSALS = {
  not_your_turn: "It is not your turn yet.",
  stale_move: "The game moved on before that move arrived, so it was not played.",
  not_in_room: "This page is no longer in the room. Reload it to go back in.",
  game_over: "The game is over.",
};

/** @type {[string, number][]} */
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/**
 * Formats a length of time exactly, such as "1 minute 30 seconds".
 *
 * @param {number} seconds
 */
export const duration = (seconds) =>
  UNITS.map(([unit, size], index) => ({
    unit,
    count: Math.floor((seconds % (UNITS[index - 1]?.[1] ?? Infinity)) / size),
  }))
    .filter(({ count }) => count > 0)
    .map(({ unit, count }) => `${count} ${unit}${count === 1 ? "" : "s"}`)
    .join(" ");

/**
 * Formats a time control: "No clock", "3 min", "5 min + 3 s a move" or "1 day a move".
 *
 * @param {Partial<import("../net/protocol.js").Clock> | null} [clock]
 */
export function clockText(clock) {
  const brief = (seconds = 0) =>
    duration(seconds)
      .replace(/minutes?/, "min")
      .replace(/seconds?/, "s");
  if (!clock) return "No clock";
  if (clock.perMove) return `${brief(clock.perMove)} a move`;
  return clock.increment ? `${brief(clock.initial)} + ${brief(clock.increment)} a move` : brief(clock.initial);
}

/**
 * Formats a clock's remaining time: 4:05, or 3h 20m from an hour up, or 2d 5h from a day up.
 *
 * @param {number} millis
 */
export function formatClock(millis) {
  const seconds = Math.ceil(Math.max(0, millis) / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  return hours > 0 ? `${hours}h ${minutes % 60}m` : `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * @param {number} rating
 * @param {boolean} [provisional] marked with a question mark
 */
export const ratingText = (rating, provisional) => `${rating}${provisional ? "?" : ""}`;

/**
 * Names a seat's player. The server's bots share their names, so several at one table are numbered.
 *
 * @param {{players: (import("../net/protocol.js").Participant | null)[]}} room
 * @param {number} seat
 */
export function nameAt({ players }, seat) {
  const player = players[seat];
  if (!player) return `Seat ${seat + 1}`;
  const bots = players.flatMap((each, at) => (each?.level ? at : []));
  return player.level && bots.length > 1 ? `Bot ${bots.indexOf(seat) + 1}` : player.name;
}

const MOST_NAMED = 3;

/**
 * Names several seats, the viewer's first: "You and Ben", or "Anne, Ben and 4 others".
 *
 * @param {{seat?: number, players: (import("../net/protocol.js").Participant | null)[]}} room
 * @param {number[]} seats
 */
export function namesAt(room, seats) {
  const others = seats.filter((seat) => seat !== room.seat).map((seat) => nameAt(room, seat));
  const names = others.length < seats.length ? ["You", ...others] : others;
  if (names.length > MOST_NAMED) names.splice(MOST_NAMED - 1, Infinity, `${names.length - MOST_NAMED + 1} others`);
  return new Intl.ListFormat("en-GB").format(names);
}

/**
 * Says why a request was refused. Where the server's sentence is meant for a programmer, a player gets another.
 *
 * @param {{code: string, message: string}} refusal
 */
export function refusalText({ code, message }) {
  // A game's rules name its choices as they are sent, such as slide_tackle.
  if (code === "illegal_move") return message.replace(/(?<=[a-z])_(?=[a-z])/g, " ");
  return REFUSALS[code] ?? message;
}

export { roomCode } from "parlour-client/room-tracker.js";
