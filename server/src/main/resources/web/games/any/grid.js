// Finds the boards in a view, and the places on them that moves name.

/** @typedef {import("../../net/protocol.js").Move} Move */
/** @typedef {{move: Move, column: number, row?: number}} Spot */

const BLANKS = [" ", ".", "-", "_"];
const TONES = 6;
/** @type {Record<string, number>} */
const USUAL = { R: 0, X: 0, Y: 1, B: 2, O: 2, G: 3 };

/** Strings of fewer than three characters are more likely a hand of cards. @param {unknown} row */
function cells(row) {
  const held = typeof row === "string" && row.length >= 3 ? [...row] : row;
  if (!Array.isArray(held) || held.some((cell) => cell && typeof cell === "object")) return [];
  return held.map((cell) => (cell === true ? "#" : cell === false || BLANKS.includes(cell) ? "" : String(cell ?? "")));
}

/** Gives a board's rows, top first, if this is one. An empty cell is the empty string. @param {unknown} value */
export function rowsOf(value) {
  const rows = Array.isArray(value) ? value.map(cells) : [];
  return rows.length > 1 && rows.every((row) => row.length > 1 && row.length === rows[0]?.length) ? rows : null;
}

/** Picks each mark's colour from its letter, and the next free colour on a clash. @param {string[][]} rows */
export function tonesOf(rows) {
  /** @type {Map<string, number>} */
  const tones = new Map();
  for (const mark of [...new Set(rows.flat())].filter(Boolean).sort()) {
    const first = mark.toUpperCase();
    let tone = USUAL[first.charAt(0)] ?? first.codePointAt(0) ?? 0;
    while (tones.size < TONES && [...tones.values()].includes(tone % TONES)) tone++;
    tones.set(mark, tone % TONES);
  }
  return tones;
}

/** @type {(move: Move) => Spot[]} */
function named(move) {
  const size = Object.keys(move).length;
  const column = move.col ?? move.column;
  if (size === 2 && Number.isInteger(column)) return [{ move, column: Number(column) }];
  const [x, y] = "x" in move ? [move.x, move.y] : [column, move.row];
  return size === 3 && Number.isInteger(x) && Number.isInteger(y) ? [{ move, column: Number(x), row: Number(y) }] : [];
}

/**
 * A game may count from 0 or from 1. Where both fit, the one that aims more moves at empty cells is taken.
 *
 * @param {string[][]} rows
 * @param {Move[]} legal
 * @returns {{base: number, spots: Spot[]} | undefined}
 */
export function targetsOn(rows, legal) {
  const under = (/** @type {Spot} */ { column, row }) =>
    (row === undefined ? rows : [rows[row]]).map((each) => each?.[column]);
  const room = (/** @type {Spot[]} */ spots) => spots.filter((spot) => under(spot).includes("")).length;
  return [0, 1]
    .map((base) => ({
      base,
      spots: legal
        .flatMap(named)
        .map(({ move, column, row }) => ({ move, column: column - base, row: row === undefined ? row : row - base })),
    }))
    .filter(({ spots }) => spots.length > 0 && spots.every((spot) => under(spot).every((cell) => cell !== undefined)))
    .sort((a, b) => room(b.spots) - room(a.spots))[0];
}
