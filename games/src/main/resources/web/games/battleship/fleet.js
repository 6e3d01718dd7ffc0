// The boards, and where ships can lie on them.

/** @typedef {{name: string, length: number}} Ship */
/** @typedef {{row: number, column: number}} Cell */
/** @typedef {Ship & Cell & {across: boolean, turnedFrom?: Cell}} Placement a ship, by its top left cell */
/** @typedef {{size: number, ships: Ship[], about: string}} Board */
/** @typedef {{seat: number, at: string, outcome: "miss" | "hit" | "sunk", ship?: string}} Shot */

/**
 * @typedef {object} View
 * @property {"placing" | "firing" | "over"} phase
 * @property {string[][]} boards
 * @property {string[][]} afloat
 * @property {string[]} [toPlace]
 * @property {Record<string, string>[]} [ships]
 * @property {(string | null)[]} [lastTargets]
 * @property {number} [firstShooter]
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

/** @param {Placement} placement */
export const cellsOf = ({ row, column, length, across }) =>
  upTo(length).map((along) => (across ? cellName(row, column + along) : cellName(row + along, column)));

/** @param {Placement} placement */
export const describePlacement = (placement) =>
  `${placement.name}, ${cellsOf(placement)[0]} to ${cellsOf(placement).at(-1)}`;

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
 * @type {(ship: Ship, size: number) => Placement[]}
 */
const placementsOf = ({ name, length }, size) =>
  upTo(size).flatMap((line) =>
    upTo(size - length + 1).flatMap((along) => [
      { name, length, row: line, column: along, across: true },
      { name, length, row: along, column: line, across: false },
    ]),
  );

/**
 * Finds another ship of the layout that is in this one's way.
 *
 * @type {(placement: Placement, layout: Placement[]) => Placement | undefined}
 */
export const obstacle = (placement, layout) =>
  layout.find(
    (other) => other.name !== placement.name && cellsOf(other).some((cell) => cellsOf(placement).includes(cell)),
  );

/**
 * Lays out the fleet at random, around the ships that are to stay. As on the server, an overlap redraws them all, so
 * that no layout is favoured.
 *
 * @param {Board} board
 * @param {Placement[]} [staying]
 */
export function shuffled({ size, ships }, staying = []) {
  const choices = ships.map((ship) => {
    const stays = staying.find((placement) => placement.name === ship.name);
    return stays ? [stays] : placementsOf(ship, size);
  });
  for (;;) {
    const layout = choices.map((each) => each[Math.floor(Math.random() * each.length)]);
    if (!layout.some((placement) => obstacle(placement, layout))) return layout;
  }
}

/**
 * Returns the free placement that passes `wanted` and whose middle is nearest to the ship's, if there is one.
 *
 * @param {Placement} from
 * @param {Placement[]} layout
 * @param {number} size
 * @param {(placement: Placement) => boolean} wanted
 */
export function nearest(from, layout, size, wanted) {
  const middle = (/** @type {Placement} */ { row, column, length, across }) =>
    across ? [row, column + (length - 1) / 2] : [row + (length - 1) / 2, column];
  const distance = (/** @type {Placement} */ to) =>
    Math.hypot(...middle(to).map((at, axis) => at - middle(from)[axis]));
  return placementsOf(from, size)
    .filter((placement) => wanted(placement) && !obstacle(placement, layout))
    .sort((one, other) => distance(one) - distance(other))
    .at(0);
}

/**
 * Turns a ship, if there is room. A ship of even length has no middle cell to turn about, and an edge or another ship
 * may push it aside, so it remembers where it lay and the next turn takes it back there.
 *
 * @param {Placement} placement
 * @param {Placement[]} layout
 * @param {number} size
 * @returns {Placement | undefined}
 */
export function turned(placement, layout, size) {
  const { row, column, across, turnedFrom } = placement;
  const back = turnedFrom && { ...placement, ...turnedFrom, across: !across };
  const to =
    back && !obstacle(back, layout) ? back : nearest(placement, layout, size, (each) => each.across !== across);
  return to && { ...to, turnedFrom: { row, column } };
}

/**
 * Gives the ships of a seat that the view reveals.
 *
 * @param {View} view
 * @param {number} owner
 * @param {Board} board
 * @returns {Placement[]}
 */
export const knownShips = (view, owner, board) =>
  board.ships.flatMap((ship) => {
    const ends = view.ships?.[owner][ship.name];
    if (!ends) return [];
    const [first, last] = ends.split("-");
    return { ...ship, row: first.charCodeAt(0) - 65, column: Number(first.slice(1)) - 1, across: first[0] === last[0] };
  });

/**
 * Gives the last shot of each seat that has fired, the older first.
 *
 * @param {View} view
 * @param {Board} board
 * @returns {Shot[]}
 */
export function lastShots(view, board) {
  const { boards, lastTargets = [], firstShooter = 0 } = view;
  const older = marked(boards[0], "MHX").length === marked(boards[1], "MHX").length ? firstShooter : 1 - firstShooter;
  return [older, 1 - older].flatMap((seat) => {
    const at = lastTargets[seat];
    if (!at) return [];
    if (marked(boards[1 - seat], "M").includes(at)) return { seat, at, outcome: "miss" };
    if (marked(boards[1 - seat], "H").includes(at)) return { seat, at, outcome: "hit" };
    const ship = knownShips(view, 1 - seat, board).find((placement) => cellsOf(placement).includes(at));
    return { seat, at, outcome: "sunk", ship: ship?.name };
  });
}
