// Collects the cells that the user draws into moves.

/** @typedef {import("./cells.js").Point} Point */
/** @typedef {{alive: boolean, cells: Map<string, Point>}} Stroke what one `set` move carries */

/** Keeps a move far below the size of message that closes the socket. */
const BATCH_CELLS = 20000;

/**
 * Gathers a stroke into one move, and remembers it for showing until the server has answered. A stroke is sent only when
 * it is finished, so that it enters a running world whole, and one undo takes all of it back.
 */
export class StrokeBuffer {
  /** Oldest first. @type {Stroke[]} */
  strokes = [];
  /** @type {Stroke | null} */
  #unsent = null;
  #move;
  #changed;

  /**
   * @param {import("../life.js").Move} move
   * @param {() => void} changed
   */
  constructor(move, changed) {
    this.#move = move;
    this.#changed = changed;
  }

  /**
   * @param {Point[]} cells
   * @param {boolean} alive
   */
  mark(cells, alive) {
    if (cells.length === 0) return;
    if (this.#unsent && (this.#unsent.alive !== alive || this.#unsent.cells.size > BATCH_CELLS)) this.send();
    if (!this.#unsent) this.strokes.push((this.#unsent = { alive, cells: new Map() }));
    for (const cell of cells) this.#unsent.cells.set(key(cell), cell);
    this.#changed();
  }

  /** Drops what is unsent, and says whether there was any. */
  cancel() {
    const stroke = this.#unsent;
    this.#unsent = null;
    if (stroke) this.#forget(stroke);
    return stroke !== null;
  }

  /** Sends what is unsent, so that it comes before whatever the user does next. */
  async send() {
    const stroke = this.#unsent;
    if (!stroke) return;
    this.#unsent = null;
    await this.#move({ kind: "set", alive: stroke.alive, cells: [...stroke.cells.values()].map(({ x, y }) => [x, y]) });
    this.#forget(stroke);
  }

  /** @param {Stroke} stroke */
  #forget(stroke) {
    this.strokes = this.strokes.filter((each) => each !== stroke);
    this.#changed();
  }

  /**
   * Says whether a cell lives, as the user sees it.
   *
   * @param {Point} cell
   * @param {import("./cells.js").Cells} beneath
   */
  alive(cell, beneath) {
    return this.strokes.findLast((stroke) => stroke.cells.has(key(cell)))?.alive ?? beneath.alive(cell);
  }
}

/** @param {Point} cell */
const key = ({ x, y }) => `${x},${y}`;
