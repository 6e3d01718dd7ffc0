// Paints a scene on a canvas, in units of one cell. On a canvas that is taller than wide, the field is turned clockwise.
import { VECTORS, directionBetween, pointOf } from "./field.js";
import { LOOKS } from "./looks.js";

/** @typedef {import("./timeline.js").Scene} Scene */
/** @typedef {import("./timeline.js").Figure} Figure */
/** @typedef {import("./field.js").View} View */

const MARKS = LOOKS.map(({ mark }) => new Path2D(mark));
const BODY_WIDTH = 0.8;
const OUTLINE_WIDTH = 1;
const FULL_CIRCLE = 2 * Math.PI;

/** @param {HTMLCanvasElement} canvas */
export const isTurned = (canvas) => canvas.height > canvas.width;

export class Painter {
  #pen;
  #outline = "";

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /**
   * @param {Scene} scene
   * @param {boolean} calm nothing is animated but the snakes
   */
  paint({ view, figures, food, effects, spotlight }, calm) {
    const pen = this.#pen;
    const { canvas } = pen;
    const turned = isTurned(canvas);
    const size = Math.max(canvas.width, canvas.height) / view.width;
    this.#outline = getComputedStyle(canvas).color;
    pen.resetTransform();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    if (turned) pen.setTransform(0, size, -size, 0, canvas.width, 0);
    else pen.scale(size, size);
    pen.translate(0.5, 0.5);
    pen.lineCap = pen.lineJoin = "round";
    food.forEach((cell) => this.#food(pointOf(view, cell)));
    effects.forEach((effect) => this.#effect(view, effect, calm));
    for (const figure of figures) {
      if (figure.seat === spotlight) this.#spotlight(view, figure, turned);
      this.#snake(view, figure, turned);
    }
  }

  /** @param {number[]} point */
  #food([x, y]) {
    this.#disc(x, y, 0.42, this.#outline);
    this.#disc(x, y, 0.33, "#e5383b");
    this.#disc(x - 0.1, y - 0.1, 0.1, "#ffffff");
  }

  /**
   * @param {View} view
   * @param {Figure} figure
   * @param {boolean} turned
   */
  #snake(view, figure, turned) {
    const pen = this.#pen;
    const { seat, path, head, tail, facing } = figure;
    const { colour, ink } = LOOKS[seat];
    const line = trace(view, figure);
    const [x, y] = pointAlong(view, path, head);
    this.#stroke(line, OUTLINE_WIDTH, this.#outline);
    this.#disc(x, y, 0.68, this.#outline);
    this.#stroke(line, BODY_WIDTH, colour);
    this.#disc(x, y, 0.58, colour);
    pen.fillStyle = ink;
    for (let at = head + 1; at <= tail + 0.01; at++) {
      pen.save();
      pen.translate(...pointAlong(view, path, at));
      pen.rotate(turned ? -Math.PI / 2 : 0);
      pen.scale(0.27, 0.27);
      pen.fill(MARKS[seat]);
      pen.restore();
    }
    const [dx, dy] = VECTORS[facing ?? "right"];
    for (const side of [-0.27, 0.27]) {
      this.#disc(x + 0.14 * dx - side * dy, y + 0.14 * dy + side * dx, 0.21, "#ffffff");
      this.#disc(x + 0.22 * dx - side * dy, y + 0.22 * dy + side * dx, 0.12, "#111111");
    }
  }

  /**
   * Rings the player's snake, labels it, and points the way that it will go.
   *
   * @param {View} view
   * @param {Figure} figure
   * @param {boolean} turned
   */
  #spotlight(view, { seat, path, head, facing }, turned) {
    const pen = this.#pen;
    const [x, y] = pointAlong(view, path, head);
    const [dx, dy] = VECTORS[facing ?? "right"];
    pen.save();
    pen.translate(x, y);
    pen.globalAlpha = 0.3;
    this.#disc(0, 0, 3.6, LOOKS[seat].colour);
    pen.globalAlpha = 1;
    this.#stroke(circle(0, 0, 3.6), 0.15, this.#outline);
    pen.save();
    pen.rotate(Math.atan2(dy, dx));
    this.#stroke(new Path2D("M1.3 0H2.9M2.2-.7 2.9 0 2.2.7"), 0.25, this.#outline);
    pen.restore();
    pen.rotate(turned ? -Math.PI / 2 : 0);
    // Browsers draw very small fonts badly, however they are scaled up afterwards.
    pen.scale(0.1, 0.1);
    pen.font = "bold 20px system-ui, sans-serif";
    pen.textAlign = "center";
    pen.fillStyle = this.#outline;
    pen.fillText("You", 0, (turned ? x : y) < 7 ? 56 : -42);
    pen.restore();
  }

  /**
   * @param {View} view
   * @param {Scene["effects"][number]} effect
   * @param {boolean} calm
   */
  #effect(view, { kind, seat, cell, body, progress }, calm) {
    const pen = this.#pen;
    const { colour } = LOOKS[seat];
    const [x, y] = pointOf(view, cell);
    const crashed = kind === "crashed";
    pen.save();
    if (!calm) {
      pen.globalAlpha = Math.max(0, 1 - (crashed ? 1 : 2) * progress);
      this.#stroke(circle(x, y, 0.6 + 3 * progress), crashed ? 0.4 : 0.2, colour);
      if (crashed) body.forEach((each) => this.#disc(...pointOf(view, each), 0.5 - 0.3 * progress, colour));
    }
    pen.globalAlpha = 1;
    pen.translate(x, y);
    if (crashed) this.#stroke(new Path2D("M-.7-.7.7.7M.7-.7-.7.7"), 0.3, this.#outline);
    pen.restore();
  }

  /**
   * @param {Path2D} line
   * @param {number} width
   * @param {string} colour
   */
  #stroke(line, width, colour) {
    this.#pen.lineWidth = width;
    this.#pen.strokeStyle = colour;
    this.#pen.stroke(line);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} radius
   * @param {string} colour
   */
  #disc(x, y, radius, colour) {
    this.#pen.fillStyle = colour;
    this.#pen.fill(circle(x, y, radius));
  }
}

/**
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
function circle(x, y, radius) {
  const line = new Path2D();
  line.arc(x, y, radius, 0, FULL_CIRCLE);
  return line;
}

/**
 * Gives the point at an index of a path, which may lie between two cells. It is measured from the nearer one, so that
 * it leaves by one edge of a field that wraps and comes in by the other.
 *
 * @param {View} view
 * @param {number[]} path
 * @param {number} index
 * @param {number} [from] the index of the cell to measure from
 * @returns {[number, number]}
 */
function pointAlong(view, path, index, from = Math.round(index)) {
  const [x, y] = pointOf(view, path[from]);
  const direction = directionBetween(view, path[from], path[from + Math.sign(index - from)]);
  const [dx, dy] = direction ? VECTORS[direction] : [0, 0];
  return [x + dx * Math.abs(index - from), y + dy * Math.abs(index - from)];
}

/**
 * Makes a snake's centre line, one cell at a time.
 *
 * @param {View} view
 * @param {Figure} figure
 */
function trace(view, { path, head, tail }) {
  const line = new Path2D();
  for (let cell = Math.round(head); cell <= Math.round(tail); cell++) {
    const point = (/** @type {number} */ at) => pointAlong(view, path, Math.max(head, Math.min(tail, at)), cell);
    line.moveTo(...point(cell - 0.5));
    line.lineTo(...point(cell));
    line.lineTo(...point(cell + 0.5));
  }
  return line;
}
