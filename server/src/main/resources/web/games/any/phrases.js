// Puts a game's JSON into words, with a player's name wherever a field plainly holds a seat.
import { label } from "parlour";

const SEATS = ["seat", "player", "winner", "toMove", "mover", "dealer", "leader"];
/** Lists that plainly have an item for each seat. Among more than two, their order alone does not say whose is which. */
const BY_SEAT = ["scores", "points", "bids", "tricks", "lives", "chips", "coins", "votes", "alive", "out"];

/** @typedef {import("../../net/protocol.js").Move} Move */

/** @param {string} name */
const words = (name) =>
  name
    .replace(/([a-z0-9])([A-Z])/g, "$1 $2")
    .replaceAll("_", " ")
    .toLowerCase();

/** @param {string} name */
export const title = (name) => label(words(name));

/**
 * @param {number} seats
 * @param {(seat: number) => string} nameOf
 */
export function phrases(seats, nameOf) {
  /** @type {(name: string, held: unknown) => boolean} */
  const isSeat = (name, held) =>
    SEATS.includes(name) && Number.isInteger(held) && Number(held) >= 0 && Number(held) < seats;
  /** @type {(name: string, held: unknown) => string} */
  const value = (name, held) => {
    if (isSeat(name, held)) return nameOf(Number(held));
    if (typeof held === "boolean") return held ? "yes" : "no";
    if (typeof held !== "object") return String(held);
    if (!held || Object.keys(held).length === 0) return "none";
    if (seats > 2 && BY_SEAT.includes(name) && Array.isArray(held) && held.length === seats)
      return held.map((each, seat) => `${nameOf(seat)}: ${inner("", each)}`).join("\n");
    return Array.isArray(held) ? held.map((each) => inner(name, each)).join(", ") : fields(held, []);
  };
  /** @type {(name: string, held: unknown) => string} */
  const inner = (name, held) =>
    held && typeof held === "object" && Object.keys(held).length > 1 ? `(${value(name, held)})` : value(name, held);
  /** @type {(object: object, without: string[]) => string} */
  const fields = (object, without) =>
    Object.entries(object)
      .filter(([name]) => !without.includes(name))
      .map(([name, held]) => `${words(name)} ${inner(name, held)}`)
      .join(", ");
  const move = (/** @type {Move} */ made) => [title(made.kind), fields(made, ["kind"])].filter(Boolean).join(": ");
  const event = (/** @type {Move} */ told) =>
    isSeat("seat", told.seat)
      ? `${nameOf(Number(told.seat))}: ${[words(told.kind), fields(told, ["kind", "seat"])].filter(Boolean).join(", ")}.`
      : `${move(told)}.`;
  return { value, move, event };
}

/**
 * Says whether a label has the typed words in that order. A word may be cut short, and a number may not.
 *
 * @param {string} text
 * @param {string} typed
 */
export function matches(text, typed) {
  const split = (/** @type {string} */ line) => [...(line.toLowerCase().match(/-?\d+|[^\s\d:,()]+/g) ?? [])];
  const wanted = split(typed);
  for (const word of split(text)) {
    if (/\d/.test(word) ? word === wanted[0] : word.startsWith(wanted[0] ?? "")) wanted.shift();
  }
  return wanted.length === 0;
}
