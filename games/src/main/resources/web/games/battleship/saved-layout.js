// The player's layout, kept for as long as the tab lives, so that a reload finds the ships where they were left.

/** @typedef {import("./fleet.js").Placement} Placement */

/** @param {import("parlour").Room} room */
const key = ({ room, seat }) => `battleship:${room}:${seat}`;

/**
 * @param {import("parlour").Room} room
 * @returns {Placement[] | null}
 */
export function recall(room) {
  try {
    return JSON.parse(sessionStorage.getItem(key(room)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {import("parlour").Room} room
 * @param {Placement[]} layout
 */
export function keep(room, layout) {
  try {
    sessionStorage.setItem(key(room), JSON.stringify(layout));
  } catch {
    // Where storage is forbidden, a reload costs only the ships that were not yet sent.
  }
}
