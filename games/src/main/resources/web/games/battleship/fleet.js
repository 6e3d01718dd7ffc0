// The boards, and where ships can lie on them.

/** @typedef {{name: string, length: number}} Ship */
/** @typedef {{row: number, column: number}} Cell */
/** @typedef {Ship & Cell & {across: boolean, turnedFrom?: Cell}} Berth a ship, by its top left cell */
/** @typedef {{size: number, ships: Ship[], about: string}} Board */
/** @typedef {{seat: number, at: string, outcome: "miss" | "hit" | "sunk", ship?: string}} Shot */

/**
 * @typedef {object} View
 * @property {"placing" | "firing" | "over"} phase
 * @property {string[][]} boards
 * @property {string[][]} afloat
 * @property {string[]} [toPlace]
 * @property {Record<string, string>[]} [ships]
 * @property {Shot[]} [lastShots]
 */

/** @typedef {import("parlour").BoardProps<View, Shot>} Props */

/** @param {Record<string, number>} lengths */
const fleet = (lengths) => Object.entries(lengths).map(([name, length]) => ({ name, length }));

/** @type {Record<string, Board>} */
export const BOARDS = {
  classic: {
    size: 10,
    ships: fleet({ carrier: 5, battleship: 4, cruiser: 3, submarine: 3, destroyer: 2 }),
    about: "The whole night's hunt.",
  },
  quick: { size: 7, ships: fleet({ battleship: 4, cruiser: 3, destroyer: 2 }), about: "A raid in a narrow bay." },
  mini: { size: 4, ships: fleet({ cruiser: 3, submarine: 2 }), about: "A brawl at point-blank range." },
};

/** @param {number} count */
export const upTo = (count) => [...Array(count).keys()];

/** @param {number} row */
export const letter = (row) => String.fromCharCode(65 + row);

/** @type {(row: number, column: number) => string} */
export const cellName = (row, column) => `${letter(row)}${column + 1}`;

/** @param {Berth} berth */
export const cellsOf = ({ row, column, length, across }) =>
  upTo(length).map((along) => (across ? cellName(row, column + along) : cellName(row + along, column)));

/** @param {Berth} berth */
export const whereabouts = (berth) => `${berth.name}, ${cellsOf(berth)[0]} to ${cellsOf(berth).at(-1)}`;

/**
 * Gives the cells of a board that show one of these marks, in reading order.
 *
 * @param {string[]} rows
 * @param {string} marks
 */
export const marked = (rows, marks) =>
  rows.flatMap((line, row) => [...line].flatMap((mark, column) => (marks.includes(mark) ? cellName(row, column) : [])));

/**
 * Gives every way for a ship to lie on an empty board.
 *
 * @type {(ship: Ship, size: number) => Berth[]}
 */
const berths = ({ name, length }, size) =>
  upTo(size).flatMap((line) =>
    upTo(size - length + 1).flatMap((along) => [
      { name, length, row: line, column: along, across: true },
      { name, length, row: along, column: line, across: false },
    ]),
  );

/**
 * Finds another ship of the layout that is in this one's way.
 *
 * @type {(berth: Berth, layout: Berth[]) => Berth | undefined}
 */
export const obstacle = (berth, layout) =>
  layout.find((other) => other.name !== berth.name && cellsOf(other).some((cell) => cellsOf(berth).includes(cell)));

/**
 * Lays out the fleet at random, around the ships that are to stay. As on the server, an overlap redraws them all, so
 * that no layout is favoured.
 *
 * @param {Board} board
 * @param {Berth[]} [staying]
 */
export function shuffled({ size, ships }, staying = []) {
  const choices = ships.map((ship) => {
    const stays = staying.find((berth) => berth.name === ship.name);
    return stays ? [stays] : berths(ship, size);
  });
  for (;;) {
    const layout = choices.map((each) => each[Math.floor(Math.random() * each.length)]);
    if (!layout.some((berth) => obstacle(berth, layout))) return layout;
  }
}

/**
 * Gives the free berth that is wanted and whose middle lies nearest to the ship's, if there is one.
 *
 * @param {Berth} from
 * @param {Berth[]} layout
 * @param {number} size
 * @param {(berth: Berth) => boolean} wanted
 */
export function nearest(from, layout, size, wanted) {
  const middle = (/** @type {Berth} */ { row, column, length, across }) =>
    across ? [row, column + (length - 1) / 2] : [row + (length - 1) / 2, column];
  const distance = (/** @type {Berth} */ to) => Math.hypot(...middle(to).map((at, axis) => at - middle(from)[axis]));
  return berths(from, size)
    .filter((berth) => wanted(berth) && !obstacle(berth, layout))
    .sort((one, other) => distance(one) - distance(other))
    .at(0);
}

/**
 * Turns a ship, if there is room. A ship of even length has no middle cell to turn about, and an edge or another ship
 * may push it aside, so it remembers where it lay and the next turn takes it back there.
 *
 * @param {Berth} berth
 * @param {Berth[]} layout
 * @param {number} size
 * @returns {Berth | undefined}
 */
export function turned(berth, layout, size) {
  const { row, column, across, turnedFrom } = berth;
  const back = turnedFrom && { ...berth, ...turnedFrom, across: !across };
  const to = back && !obstacle(back, layout) ? back : nearest(berth, layout, size, (each) => each.across !== across);
  return to && { ...to, turnedFrom: { row, column } };
}

/**
 * Gives the ships of a seat that the view reveals.
 *
 * @param {View} view
 * @param {number} owner
 * @param {Board} board
 * @returns {Berth[]}
 */
export const knownShips = (view, owner, board) =>
  board.ships.flatMap((ship) => {
    const ends = view.ships?.[owner][ship.name];
    if (!ends) return [];
    const [bow, stern] = ends.split("-");
    return { ...ship, row: bow.charCodeAt(0) - 65, column: Number(bow.slice(1)) - 1, across: bow[0] === stern[0] };
  });
