// Converts between cells and pixels, and pans and zooms.

/** @typedef {import("./cells.js").Point} Point */
/** @typedef {import("./cells.js").Size} Size */
/** @typedef {import("./cells.js").Box} Box */
/** @typedef {Point & {scale: number}} Viewpoint the place in the world that is at the middle, and the pixels to a cell */

const CLOSEST = 64;
const CLOSEST_FRAMING = 16;
const MARGIN = 6;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** The part of the world that is on screen. Panning and zooming return a new viewpoint; null shows the whole world. */
export class Camera {
  /**
   * @param {Size} world in cells
   * @param {Size} screen in CSS pixels
   * @param {Viewpoint | null} viewpoint
   */
  constructor(world, screen, viewpoint) {
    this.world = world;
    this.screen = screen;
    this.widest = Math.min(CLOSEST, this.#scaleFor(world));
    this.scale = clamp(viewpoint?.scale ?? 0, this.widest, CLOSEST);
    this.x = this.#within(viewpoint?.x ?? 0, world.width, screen.width);
    this.y = this.#within(viewpoint?.y ?? 0, world.height, screen.height);
  }

  /** @param {Size} size */
  #scaleFor({ width, height }) {
    const room = (/** @type {number} */ pixels) => Math.max(1, pixels - 2 * MARGIN);
    return Math.min(room(this.screen.width) / width, room(this.screen.height) / height);
  }

  /**
   * Keeps the world from being pushed off the screen, along one axis.
   *
   * @param {number} middle
   * @param {number} cells
   * @param {number} pixels
   */
  #within(middle, cells, pixels) {
    const half = Math.min(cells / 2, (pixels / 2 - MARGIN) / this.scale);
    return clamp(middle, half, cells - half);
  }

  /** @param {Point} cell whose top left corner is wanted */
  toScreen({ x, y }) {
    return {
      x: (x - this.x) * this.scale + this.screen.width / 2,
      y: (y - this.y) * this.scale + this.screen.height / 2,
    };
  }

  /** @param {Point} pixel */
  #toWorld({ x, y }) {
    return {
      x: this.x + (x - this.screen.width / 2) / this.scale,
      y: this.y + (y - this.screen.height / 2) / this.scale,
    };
  }

  /** @param {Point} pixel */
  cellAt(pixel) {
    const { x, y } = this.#toWorld(pixel);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  get middle() {
    return { x: this.screen.width / 2, y: this.screen.height / 2 };
  }

  /** @returns {Box} the cells that show, if only in part */
  get visible() {
    const first = this.cellAt({ x: 0, y: 0 });
    const last = this.cellAt({ x: this.screen.width, y: this.screen.height });
    const [x, y] = [Math.max(0, first.x), Math.max(0, first.y)];
    return {
      x,
      y,
      width: Math.min(this.world.width, last.x + 1) - x,
      height: Math.min(this.world.height, last.y + 1) - y,
    };
  }

  /** @param {Point} cell */
  shows(cell) {
    const { x, y } = this.toScreen(cell);
    return x >= 0 && y >= 0 && x + this.scale <= this.screen.width && y + this.scale <= this.screen.height;
  }

  /**
   * Pans and zooms at once, as two fingers do: what was under one pixel comes to lie under the other.
   *
   * @param {Point} from
   * @param {Point} to
   * @returns {Viewpoint | null}
   */
  panAndZoom(from, to, zoom = 1) {
    const scale = Math.min(CLOSEST, this.scale * zoom);
    if (scale <= this.widest) return null;
    const held = this.#toWorld(from);
    return { x: held.x - (to.x - this.middle.x) / scale, y: held.y - (to.y - this.middle.y) / scale, scale };
  }

  /**
   * Closes in on a box, leaving it room to grow.
   *
   * @param {Box | null} box
   * @returns {Viewpoint | null}
   */
  frame(box) {
    if (!box) return null;
    const scale = Math.min(CLOSEST_FRAMING, this.#scaleFor(box) * 0.7);
    return scale > this.widest ? { x: box.x + box.width / 2, y: box.y + box.height / 2, scale } : null;
  }
}
