import { label } from "parlour";

/** @type {Record<string, string>} */
const REASONS = {
  resigned: "By resignation",
  agreed: "By agreement",
  timeout: "On time",
  abandoned: "A player left, and did not come back",
  aborted: "The game was called off, and is not rated",
  expired: "It was left alone for too long",
};

/** @type {[string, number][]} */
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
];

/**
 * Words a length of time exactly, such as "1 minute 30 seconds".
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
 * Words a time control: "No clock", "3 min", "5 min + 3 s a move" or "1 day a move".
 *
 * @param {Partial<import("../net/protocol.js").Clock> | null} [clock]
 */
export function clockWords(clock) {
  const brief = (seconds = 0) =>
    duration(seconds)
      .replace(/minutes?/, "min")
      .replace(/seconds?/, "s");
  if (!clock) return "No clock";
  if (clock.perMove) return `${brief(clock.perMove)} a move`;
  return clock.increment ? `${brief(clock.initial)} + ${brief(clock.increment)} a move` : brief(clock.initial);
}

/** @param {number} millis */
export function clockFace(millis) {
  const seconds = Math.ceil(Math.max(0, millis) / 1000);
  const two = (/** @type {number} */ count) => String(Math.floor(count) % 60).padStart(2, "0");
  return seconds < 3600
    ? `${Math.floor(seconds / 60)}:${two(seconds)}`
    : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

/**
 * @param {{players: (import("../net/protocol.js").Participant | null)[]}} room
 * @param {number} seat
 */
export const nameAt = (room, seat) => room.players[seat]?.name ?? `Seat ${seat + 1}`;

/**
 * @param {import("../net/protocol.js").Result} result
 * @param {{seat?: number, players: (import("../net/protocol.js").Participant | null)[]}} room
 */
export function verdict(result, room) {
  if (result.winner === null) return ["aborted", "expired"].includes(result.reason) ? "No result" : "A draw";
  return result.winner === room.seat ? "You win!" : `${nameAt(room, result.winner)} wins`;
}

/**
 * @param {import("../net/protocol.js").Result} result
 * @param {Record<string, string>} [own] the game's words for its endings
 */
export const reason = (result, own) => own?.[result.reason] ?? REASONS[result.reason] ?? label(result.reason);

/**
 * Reads a room's code from a link, which may have caught a dash or a sentence's full stop on its way.
 *
 * @param {string} typed
 */
export const roomCode = (typed) => typed.replace(/[^a-z0-9]/gi, "").toUpperCase();
