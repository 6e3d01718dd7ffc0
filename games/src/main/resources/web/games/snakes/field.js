// Reads a view of Snakes: its cells, bodies and headings.

/** @typedef {"up" | "down" | "left" | "right"} Direction */
/** @typedef {{length: number, eaten: number, crashedAt?: number, backAt?: number, out?: boolean}} Snake */
/** @typedef {{kind: string, seat: number, cell: number}} SnakesEvent */
/** @typedef {import("parlour").BoardProps<View, SnakesEvent>} Props */

/**
 * @typedef {object} View
 * @property {number} width
 * @property {number} height
 * @property {"wall" | "wrap"} edge
 * @property {"last_alive" | "timed"} mode
 * @property {number} speed ticks a second
 * @property {number} startsAt the last tick of the countdown
 * @property {number} endsAt
 * @property {number} step
 * @property {number[]} food
 * @property {Snake[]} snakes
 * @property {Record<number, number[]>} heads by step and seat, the cell that a head entered, or -1
 */

/** @type {Record<Direction, [number, number]>} */
export const VECTORS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };
const CLOCKWISE = /** @type {Direction[]} */ (Object.keys(VECTORS));

/** @type {(direction: Direction, quarters: number) => Direction} */
export const rotate = (direction, quarters) => CLOCKWISE[(CLOCKWISE.indexOf(direction) + quarters + 4) % 4];

/** @type {(view: View, cell: number) => [number, number]} */
export const pointOf = ({ width }, cell) => [cell % width, Math.floor(cell / width)];

/**
 * Gives the cell next to another, or nothing beyond a wall.
 *
 * @param {View} view
 * @param {number} cell
 * @param {Direction} direction
 */
export function neighbour(view, cell, direction) {
  const { width, height, edge } = view;
  const [x, y] = pointOf(view, cell).map((each, axis) => each + VECTORS[direction][axis]);
  const outside = x < 0 || y < 0 || x >= width || y >= height;
  return outside && edge === "wall" ? undefined : ((y + height) % height) * width + ((x + width) % width);
}

/** @type {(view: View, from: number, to: number) => Direction | undefined} */
export const directionBetween = (view, from, to) => CLOCKWISE.find((each) => neighbour(view, from, each) === to);

/**
 * Gives a snake's cells, head first.
 *
 * @param {View} view
 * @param {number} seat
 */
export const bodyOf = ({ snakes, heads, step }, seat) =>
  Array.from({ length: snakes[seat].length }, (_, back) => heads[step - back][seat]);

/**
 * Gives the direction of a snake's last move, or nothing while it is off the field.
 *
 * @param {View} view
 * @param {number} seat
 */
export function headingOf(view, seat) {
  const { snakes, heads, step } = view;
  return snakes[seat].length > 1 ? directionBetween(view, heads[step - 1][seat], heads[step][seat]) : undefined;
}

/** @type {(view: View, seat: number) => number} */
export const scoreOf = ({ mode, snakes }, seat) => (mode === "timed" ? snakes[seat].eaten : snakes[seat].length);
