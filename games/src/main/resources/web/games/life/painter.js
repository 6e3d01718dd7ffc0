// Paints a generation on a canvas.

/** @typedef {import("./cells.js").Point} Point */
/** @typedef {import("./cells.js").Cells} Cells */
/** @typedef {import("./camera.js").Camera} Camera */
/** @typedef {{cells: Cells, camera: Camera, strokes: import("./stroke.js").Stroke[], cursor: Point | null}} Frame */

/** In pixels to a cell. */
const GRID_FROM = 6;
const TILES_FROM = 11;
const SPARSE = 0.02;

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** Draws the world in the page's own colours: from afar as one image, and from near as rounded tiles on a grid. */
export class Painter {
  #context;
  #image = contextOf(document.createElement("canvas"));
  /** What the image holds. @type {{cells?: Cells, colour?: string}} */
  #imaged = {};

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#context = contextOf(canvas);
  }

  /** @param {Frame} contents */
  paint({ cells, camera, strokes, cursor }) {
    const context = this.#context;
    const style = getComputedStyle(context.canvas);
    const colour = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`);
    const { scale } = camera;
    const corner = camera.toScreen({ x: 0, y: 0 });
    this.#blank(camera.screen);
    context.fillStyle = colour("panel");
    context.fillRect(corner.x, corner.y, cells.width * scale, cells.height * scale);

    if (scale < TILES_FROM) this.#drawAsImage(cells, camera, colour("accent"));
    else this.#tiles(cells.living(camera.visible), camera, colour("accent"), true);
    for (const { alive, cells: marked } of strokes) {
      this.#tiles(marked.values(), camera, colour(alive ? "accent" : "panel"), alive && scale >= TILES_FROM);
    }
    if (scale >= GRID_FROM) this.#grid(camera, colour("line"));
    this.#outline(corner, cells.width * scale, cells.height * scale, colour("edge"), 1);
    if (cursor) this.#outline(camera.toScreen(cursor), scale, scale, colour("focus"), 2);
  }

  /** @param {import("./cells.js").Size} screen */
  #blank(screen) {
    const { canvas } = this.#context;
    const width = Math.round(screen.width * devicePixelRatio);
    const height = Math.round(screen.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    this.#context.clearRect(0, 0, screen.width, screen.height);
  }

  /**
   * @param {Cells} cells
   * @param {Camera} camera
   * @param {string} colour
   */
  #drawAsImage(cells, camera, colour) {
    const { width, height } = cells;
    const image = this.#image;
    if (this.#imaged.cells !== cells || this.#imaged.colour !== colour) {
      if (image.canvas.width !== width || image.canvas.height !== height)
        Object.assign(image.canvas, { width, height });
      image.putImageData(new ImageData(new Uint8ClampedArray(cells.pixels.buffer), width), 0, 0);
      image.globalCompositeOperation = "source-in";
      image.fillStyle = colour;
      image.fillRect(0, 0, width, height);
      this.#imaged = { cells, colour };
    }
    const { x, y } = camera.toScreen({ x: 0, y: 0 });
    const shrunk = camera.scale * devicePixelRatio < 1;
    this.#context.imageSmoothingEnabled = shrunk;
    this.#context.imageSmoothingQuality = "medium";
    // Scaling down would fade a lone glider away, so a sparse world is drawn several times over.
    const passes = shrunk && cells.population < width * height * SPARSE ? 4 : 1;
    for (let pass = 0; pass < passes; pass++) {
      this.#context.drawImage(image.canvas, x, y, width * camera.scale, height * camera.scale);
    }
  }

  /**
   * @param {Iterable<Point>} cells
   * @param {Camera} camera
   * @param {string} colour
   * @param {boolean} rounded
   */
  #tiles(cells, camera, colour, rounded) {
    const context = this.#context;
    const side = Math.max(1, camera.scale);
    context.fillStyle = colour;
    context.beginPath();
    for (const cell of cells) {
      const { x, y } = camera.toScreen(cell);
      if (rounded) context.roundRect(x + 1.25, y + 1.25, side - 2.5, side - 2.5, side / 4);
      else context.rect(x, y, side, side);
    }
    context.fill();
  }

  /**
   * @param {Camera} camera
   * @param {string} colour
   */
  #grid(camera, colour) {
    const context = this.#context;
    const { visible, scale } = camera;
    const { x, y } = camera.toScreen(visible);
    context.fillStyle = colour;
    context.globalAlpha = 0.6;
    for (let each = 0; each <= visible.width; each++) {
      context.fillRect(Math.floor(x + each * scale), y, 1, visible.height * scale);
    }
    for (let each = 0; each <= visible.height; each++) {
      context.fillRect(x, Math.floor(y + each * scale), visible.width * scale, 1);
    }
    context.globalAlpha = 1;
  }

  /**
   * @param {Point} corner
   * @param {number} width
   * @param {number} height
   * @param {string} colour
   * @param {number} thickness
   */
  #outline({ x, y }, width, height, colour, thickness) {
    this.#context.strokeStyle = colour;
    this.#context.lineWidth = thickness;
    this.#context.strokeRect(x - thickness / 2, y - thickness / 2, width + thickness, height + thickness);
  }
}
