// A move in the making, and the generation that it would lead to. A cell is its index in reading order.

/** @typedef {{kind: "kill" | "birth", at: number, sacrifice: number[]}} Plan */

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
 * @param {Plan} plan
 */
export const owed = (plan) => (plan.kind === "birth" ? SACRIFICES - plan.sacrifice.length : 0);

/**
 * Gives the plan after a press on a cell. A second press takes the first back.
 *
 * @param {Plan | null} plan
 * @param {number} cell
 * @param {string[]} cells
 * @param {number} seat
 * @returns {Plan | null}
 */
export function pressed(plan, cell, cells, seat) {
  if (plan?.at === cell) return null;
  if (cells[cell] === EMPTY) return { kind: "birth", at: cell, sacrifice: plan?.sacrifice ?? [] };
  if (plan?.kind !== "birth" || cells[cell] !== String(seat)) return { kind: "kill", at: cell, sacrifice: [] };
  const others = plan.sacrifice.filter((each) => each !== cell);
  return { ...plan, sacrifice: plan.sacrifice.includes(cell) ? others : [...others, cell].slice(-SACRIFICES) };
}

/** @param {Plan} plan */
export const moveOf = ({ kind, at, sacrifice }) =>
  kind === "kill" ? { kind, at: pairOf(at) } : { kind, at: pairOf(at), sacrifice: sacrifice.map(pairOf) };

/**
 * Gives the cells once the plan is carried out and a generation has run.
 *
 * @param {Plan} plan
 * @param {string[]} cells
 * @param {number} seat
 */
export function preview(plan, cells, seat) {
  const moved = cells
    .map((owner, cell) => (plan.sacrifice.includes(cell) ? EMPTY : owner))
    .with(plan.at, plan.kind === "birth" ? String(seat) : EMPTY);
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
