// The boards, and where ships can lie on them.

/** @typedef {{name: string, length: number}} Ship */
/** @typedef {Ship & {row: number, column: number, across: boolean}} Berth a ship, by its top left cell */
/** @typedef {{size: number, ships: Ship[], about: string}} Board */
/** @typedef {{phase: "placing" | "firing" | "over", boards: string[][], afloat: string[][], toPlace?: string[]}} View */
/** @typedef {{kind: "shot", seat: number, at: string, outcome: "miss" | "hit" | "sunk", ship?: string}} Shot */
/** @typedef {import("parlour").BoardProps<View, Shot>} Props */
/** @typedef {Record<string, string[]>} Clues by ship, cells that it is known to cover */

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
 * Works out the ships from a board's marks, since a view has cells and no outlines. Ships that touch can be read in
 * more than one way, and the clues then decide.
 *
 * @param {string[]} rows
 * @param {string} marks those that the ships cover
 * @param {Ship[]} ships that may lie there
 * @param {Clues} clues
 * @returns {Berth[]} none if the marks make no whole ships
 */
export function traced(rows, marks, ships, clues) {
  const cells = marked(rows, marks);
  const possible = ships
    .flatMap((ship) => berths(ship, rows.length))
    .filter((berth) => cellsOf(berth).every((cell) => cells.includes(cell)));
  const likely = possible.filter((berth) => (clues[berth.name] ?? []).every((cell) => cellsOf(berth).includes(cell)));
  return cover(cells, likely) ?? cover(cells, possible) ?? [];
}

/**
 * @param {string[]} cells in reading order
 * @param {Berth[]} choices
 * @returns {Berth[] | undefined} ships that cover each cell once
 */
function cover(cells, choices) {
  if (cells.length === 0) return [];
  for (const berth of choices.filter((each) => cellsOf(each)[0] === cells[0])) {
    const rest = cover(
      cells.filter((cell) => !cellsOf(berth).includes(cell)),
      choices.filter((other) => other.name !== berth.name && !obstacle(other, [berth])),
    );
    if (rest) return [berth, ...rest];
  }
  return undefined;
}
