// The cells selected for a move, and the generation that it would lead to. A cell is its index in reading order.

/** @typedef {{kind: "kill" | "birth", at: number, sacrifice: number[]}} MoveSelection */

export const COLUMNS = 18;
export const EMPTY = ".";
const SACRIFICES = 2;

/** @param {number} cell */
export const pairOf = (cell) => [cell % COLUMNS, Math.floor(cell / COLUMNS)];

/** @param {number[]} pair */
export const cellOf = ([x, y]) => y * COLUMNS + x;

/** @param {number} x */
export const letter = (x) => String.fromCharCode(65 + x);

/** @param {number} cell */
export const nameOf = (cell) => letter(cell % COLUMNS) + (Math.floor(cell / COLUMNS) + 1);

/**
 * Says how many more cells must be sacrificed.
 *
 * @param {MoveSelection} selection
 */
export const sacrificesNeeded = (selection) =>
  selection.kind === "birth" ? SACRIFICES - selection.sacrifice.length : 0;

/**
 * Returns the selection after a press on a cell. A second press undoes the first.
 *
 * @param {MoveSelection | null} selection
 * @param {number} cell
 * @param {string[]} cells
 * @param {number} seat
 * @returns {MoveSelection | null}
 */
export function pressed(selection, cell, cells, seat) {
  if (selection?.at === cell) return null;
  if (cells[cell] === EMPTY) return { kind: "birth", at: cell, sacrifice: selection?.sacrifice ?? [] };
  if (selection?.kind !== "birth" || cells[cell] !== String(seat)) return { kind: "kill", at: cell, sacrifice: [] };
  const others = selection.sacrifice.filter((each) => each !== cell);
  return {
    ...selection,
    sacrifice: selection.sacrifice.includes(cell) ? others : [...others, cell].slice(-SACRIFICES),
  };
}

/** @param {MoveSelection} selection */
export const moveOf = ({ kind, at, sacrifice }) =>
  kind === "kill" ? { kind, at: pairOf(at) } : { kind, at: pairOf(at), sacrifice: sacrifice.map(pairOf) };

/**
 * Returns the cells after the selected move and one generation.
 *
 * @param {MoveSelection} selection
 * @param {string[]} cells
 * @param {number} seat
 */
export function preview(selection, cells, seat) {
  const moved = cells
    .map((owner, cell) => (selection.sacrifice.includes(cell) ? EMPTY : owner))
    .with(selection.at, selection.kind === "birth" ? String(seat) : EMPTY);
  return moved.map((owner, cell) => {
    const [x, y] = pairOf(cell);
    const around = [x - 1, x, x + 1]
      .filter((column) => column >= 0 && column < COLUMNS)
      .flatMap((column) => [y - 1, y, y + 1].map((row) => cellOf([column, row])))
      .filter((other) => other !== cell)
      .map((other) => moved[other] ?? EMPTY)
      .filter((other) => other !== EMPTY);
    if (owner !== EMPTY) return around.length === 2 || around.length === 3 ? owner : EMPTY;
    // The middle one of three sorted parents has the colour of most of them.
    return around.length === 3 ? around.sort()[1] : EMPTY;
  });
}
