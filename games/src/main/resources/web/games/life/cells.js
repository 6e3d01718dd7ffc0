// Decodes a generation from RLE, and answers questions about its cells.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{width: number, height: number}} Size */
/** @typedef {Point & Size} Box */

/** Opaque in either byte order. */
const ALIVE = 0xffffffff;

/**
 * Writes a whole number with its thousands apart.
 *
 * @param {number} number
 */
export const count = (number) => number.toLocaleString("en");

/** One generation. It is kept as the pixels of an image, so that a million cells are drawn in one call. */
export class Cells {
  /**
   * @param {string} rle as the server writes it; people's files are the server's to read
   * @param {number} width
   * @param {number} height
   */
  constructor(rle, width, height) {
    this.width = width;
    this.height = height;
    this.population = 0;
    this.pixels = new Uint32Array(width * height);
    let [x, y, digits] = [0, 0, 0];
    for (let at = rle.startsWith("x") ? rle.indexOf("\n") : 0; at < rle.length; at++) {
      const sign = rle.charAt(at);
      if (sign >= "0" && sign <= "9") digits = digits * 10 + Number(sign);
      else if (sign !== "\n") {
        const run = digits || 1;
        digits = 0;
        if (sign === "o") {
          for (let each = 0; each < run; each++) this.pixels[y * width + x + each] = ALIVE;
          this.population += run;
        }
        x = sign === "$" ? 0 : x + run;
        y += sign === "$" ? run : 0;
      }
    }
  }

  /** @param {Point} cell */
  holds({ x, y }) {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** @param {Point} cell */
  alive(cell) {
    return this.holds(cell) && this.pixels[cell.y * this.width + cell.x] === ALIVE;
  }

  /**
   * Lists the live cells in a part of the world.
   *
   * @param {Box} box
   */
  *living(box = { x: 0, y: 0, width: this.width, height: this.height }) {
    for (let y = box.y; y < box.y + box.height; y++) {
      for (let x = box.x; x < box.x + box.width; x++) if (this.pixels[y * this.width + x]) yield { x, y };
    }
  }

  /** @returns {Box | null} the box around all that lives */
  extent() {
    let [left, top, right, bottom] = [this.width, this.height, -1, -1];
    for (const { x, y } of this.living()) {
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
    return right < 0 ? null : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  }
}

/**
 * The cells on the straight way between two, both included, so that a fast stroke has no gaps.
 *
 * @param {Point} from
 * @param {Point} to
 */
export function line(from, to) {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: Math.round(from.x + ((to.x - from.x) * step) / (steps || 1)),
    y: Math.round(from.y + ((to.y - from.y) * step) / (steps || 1)),
  }));
}
