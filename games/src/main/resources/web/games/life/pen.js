/** @typedef {import("./cells.js").Point} Point */
/** @typedef {{alive: boolean, cells: Map<string, Point>}} Stroke what one `set` move carries */

const BATCH_MS = 200;
/** Keeps a move far below the size of message that closes the socket. */
const BATCH_CELLS = 20000;

/** Gathers what the user draws into few moves, and remembers it for showing until the server has answered. */
export class Pen {
  /** Oldest first. @type {Stroke[]} */
  strokes = [];
  /** @type {Stroke | null} */
  #unsent = null;
  #timer = 0;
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
    if (this.#unsent && (this.#unsent.alive !== alive || this.#unsent.cells.size > BATCH_CELLS)) this.lift();
    if (!this.#unsent) {
      this.strokes.push((this.#unsent = { alive, cells: new Map() }));
      this.#sendSoon();
    }
    for (const cell of cells) this.#unsent.cells.set(key(cell), cell);
    this.#changed();
  }

  /** Others see a long stroke grow, but a slow line gets larger moves instead of more. */
  #sendSoon() {
    this.#timer = setTimeout(() => (this.strokes.length > 1 ? this.#sendSoon() : this.lift()), BATCH_MS);
  }

  /** Sends what is unsent, so that it comes before whatever the user does next. */
  async lift() {
    const stroke = this.#unsent;
    if (!stroke) return;
    this.#unsent = null;
    clearTimeout(this.#timer);
    await this.#move({ kind: "set", alive: stroke.alive, cells: [...stroke.cells.values()].map(({ x, y }) => [x, y]) });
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
