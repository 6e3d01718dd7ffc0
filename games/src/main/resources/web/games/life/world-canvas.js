// The canvas that shows the world, with its toolbar.
import { html, label, useEffect, useLayoutEffect, useRef, useState } from "parlour";
import { Camera } from "./camera.js";
import { Icon } from "./icons.js";
import { keyHandlers } from "./keys.js";
import { Painter } from "./painter.js";
import { usePointers } from "./pointers.js";

/** @typedef {import("./cells.js").Point} Point */
/** @typedef {import("./camera.js").Viewpoint} Viewpoint */
/** @typedef {"draw" | "erase" | "pan"} Tool */

/**
 * What pointers and keys work on.
 *
 * @typedef {object} Surface
 * @property {import("./cells.js").Cells} cells
 * @property {Camera} camera
 * @property {import("./stroke.js").StrokeBuffer | null} strokeBuffer null for a watcher
 * @property {Tool} tool
 * @property {(change: (camera: Camera) => Viewpoint | null) => void} moveCamera
 * @property {Point | null} cursor
 * @property {(cell: Point | null) => void} setCursor
 */

/** @type {Tool[]} */
const TOOLS = ["draw", "erase", "pan"];
const ZOOM_STEP = 1.6;
/** With fewer pixels to a cell than this, a newly loaded pattern is brought closer. */
const LEGIBLE = 4;

/**
 * The world on its canvas, under the tools for drawing and looking. Its children lie over the canvas.
 *
 * @param {object} props
 * @param {Surface["cells"]} props.cells
 * @param {Surface["strokeBuffer"]} props.strokeBuffer
 * @param {number} props.loads how many patterns this user has loaded
 * @param {Record<string, () => unknown>} props.shortcuts
 * @param {(sentence: string) => void} props.announce
 * @param {import("preact").ComponentChildren} props.children
 */
export function WorldCanvas({ cells, strokeBuffer, loads, shortcuts, announce, children }) {
  const [chosen, choose] = useState(/** @type {Tool} */ ("draw"));
  const [viewpoint, setViewpoint] = useState(/** @type {Viewpoint | null} */ (null));
  const [cursor, setCursor] = useState(/** @type {Point | null} */ (null));
  const { canvas, screen, show } = useCanvas();
  const camera = new Camera(cells, screen, viewpoint);
  const tool = strokeBuffer ? chosen : "pan";
  /** @type {Surface["moveCamera"]} */
  const moveCamera = (change) => setViewpoint((now) => change(new Camera(cells, screen, now)));
  const zoom = (/** @type {number} */ by) => () => moveCamera((now) => now.panAndZoom(now.middle, now.middle, by));
  const [closer, further] = [zoom(ZOOM_STEP), zoom(1 / ZOOM_STEP)];
  const fit = () => setViewpoint(null);
  const findLife = () => moveCamera((now) => now.frame(cells.extent()));

  useLayoutEffect(() => show({ cells, camera, strokes: strokeBuffer?.strokes ?? [], cursor }));
  useEffect(() => (loads > 0 && camera.widest < LEGIBLE ? findLife() : fit()), [loads]);

  const surface = { cells, camera, strokeBuffer, tool, moveCamera, cursor, setCursor };
  const looks = { "+": closer, "=": closer, "-": further, f: fit, l: findLife };
  const handlers = { ...usePointers(surface), ...keyHandlers(surface, { ...shortcuts, ...looks }, announce) };
  /** @type {(icon: string, text: string, act: () => void) => unknown} */
  const look = (icon, text, act) =>
    html`<button class="button" data-repeatable aria-label=${text} title=${text} onClick=${act}><${Icon} name=${icon} /></button>`;
  const toolButton = (/** @type {Tool} */ each) =>
    html`<button class="button" aria-pressed=${each === tool} aria-label=${label(each)} onClick=${() => choose(each)}>
      <${Icon} name=${each} /><span>${label(each)}</span>
    </button>`;
  const help = strokeBuffer
    ? "Arrows move, Space flips, Shift+arrows draw, P runs, N steps, WASD pan, + and − zoom, F fits"
    : "WASD pan, + and − zoom, F fits, L finds the live cells";
  return html`<div class="life-world">
    <div class="life-tools">
      <div role="group" aria-label="Tool">${strokeBuffer && TOOLS.map(toolButton)}</div>
      <small id="life-keys">${help}</small>
      <div role="group" aria-label="Zoom">
        ${look("out", "Zoom out", further)}${look("in", "Zoom in", closer)}
        ${look("find", "Find the live cells", findLife)}${look("fit", "Fit the whole world", fit)}
      </div>
    </div>
    <div class="life-canvas">
      <canvas ref=${canvas} tabindex="0" role="application" aria-label="The world" aria-describedby="life-keys"
        data-tool=${tool} ...${handlers} />
      ${children}
    </div>
  </div>`;
}

/** Tracks a canvas's size, and paints at most once per animation frame, with the newest contents. */
function useCanvas() {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const painter = useRef(/** @type {Painter | null} */ (null));
  const [screen, setScreen] = useState({ width: 1, height: 1 });
  useLayoutEffect(() => {
    const element = /** @type {HTMLCanvasElement} */ (canvas.current);
    painter.current = new Painter(element);
    const refresh = () => setScreen({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(refresh);
    const scheme = matchMedia("(prefers-color-scheme: dark)");
    observer.observe(element);
    scheme.addEventListener("change", refresh);
    return () => {
      observer.disconnect();
      scheme.removeEventListener("change", refresh);
    };
  }, []);
  /** @param {import("./painter.js").Frame} contents */
  const show = (contents) => {
    const frame = requestAnimationFrame(() => painter.current?.paint(contents));
    return () => cancelAnimationFrame(frame);
  };
  return { canvas, screen, show };
}
