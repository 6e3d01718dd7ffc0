// Classic Battleship for the peers' servers. A sea is plain JSON, as boardgame.io requires.
const FLEET = [5, 4, 3, 3, 2];

/** @typedef {{ships: number[], left: number[]}} Sea */
/** @typedef {{[cell: number]: number}} Marks */

/** A fleet placed at random: `ships` holds each cell's ship (or -1), `left` each ship's unhit cells. */
export function newSea() {
  for (;;) {
    const ships = Array(100).fill(-1);
    if (FLEET.every((length, ship) => tryToPlace(ships, ship, length))) return { ships, left: [...FLEET] };
  }
}

/** @type {(ships: number[], ship: number, length: number) => boolean} */
function tryToPlace(ships, ship, length) {
  const along = Math.floor(Math.random() * (11 - length));
  const across = Math.floor(Math.random() * 10);
  const [start, step] = Math.random() < 0.5 ? [across * 10 + along, 1] : [along * 10 + across, 10];
  const cells = Array.from({ length }, (_, i) => start + i * step);
  if (cells.some((cell) => ships[cell] >= 0)) return false;
  cells.forEach((cell) => (ships[cell] = ship));
  return true;
}

export const UNKNOWN = 0;
export const MISS = 1;
export const HIT = 2;
export const SUNK = 3;

/** @type {(marks: Marks, cell: number) => boolean} */
export const mayFire = (marks, cell) => Number.isInteger(cell) && marks[cell] === UNKNOWN;

/**
 * Marks the shot, and says whether it sank the last ship.
 *
 * @type {(sea: Sea, marks: Marks, cell: number) => boolean}
 */
export function fire(sea, marks, cell) {
  const ship = sea.ships[cell];
  marks[cell] = ship < 0 ? MISS : HIT;
  if (ship < 0 || --sea.left[ship] > 0) return false;
  sea.ships.forEach((owner, at) => owner === ship && (marks[at] = SUNK));
  return sea.left.every((cells) => cells === 0);
}
