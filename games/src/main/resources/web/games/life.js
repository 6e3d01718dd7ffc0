// Conway's Life. The server computes every generation; the page draws what it is sent, and the user's own pen ahead of it.
import { html, useEffect, useMemo, useRef, useState } from "parlour";
import { Cells, count } from "./life/cells.js";
import { Controls } from "./life/controls.js";
import { Dish } from "./life/dish.js";
import { useLoader } from "./life/files.js";
import { Library, Welcome } from "./life/library.js";
import { Pen } from "./life/pen.js";
import { Readings } from "./life/readings.js";

export { OptionsForm } from "./life/options.js";

/**
 * @typedef {object} View
 * @property {number} generation
 * @property {number} population
 * @property {boolean} running
 * @property {number} perSecond
 * @property {number} width
 * @property {number} height
 * @property {"dead" | "wrap"} edge
 * @property {string} rule
 * @property {string} rle
 */
/** @typedef {import("parlour").BoardProps<View, {kind: string, seat: number, action: string}>} Props */
/** @typedef {Props["move"]} Move */

const USUAL_SPEED = 10;

/** @type {Record<string, string>} */
const DEEDS = {
  randomize: "scattered cells at random",
  load: "loaded a pattern",
  clear: "cleared the world",
  step: "stepped on",
  run: "set the world running",
  pause: "paused the world",
  reset: "went back to the start",
};

/** @param {Props} props */
export function Board({ view, update, seat, mayMove, move, name, say, announce }) {
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const cells = useMemo(() => new Cells(view.rle, view.width, view.height), [view.rle]);
  const [, setMarks] = useState(0);
  const pen = useMemo(() => new Pen(move, () => setMarks((marks) => marks + 1)), []);
  const [browsing, setBrowsing] = useState(false);
  const [speed, setSpeed] = useState(view.perSecond || USUAL_SPEED);
  const [loads, setLoads] = useState(0);
  const backToTheWorld = () => {
    setBrowsing(false);
    root.current?.querySelector("canvas")?.focus({ preventScroll: true });
  };
  const { load, dragging } = useLoader({ mayMove, move, say }, () => {
    setLoads((before) => before + 1);
    backToTheWorld();
  });

  useEffect(() => void (view.running && setSpeed(view.perSecond)), [view.perSecond]);
  useEffect(() => {
    const event = update.events.findLast(({ action }) => action in DEEDS);
    if (!event) return;
    const who = event.seat === seat ? "You" : name(event.seat);
    announce(`${who} ${DEEDS[event.action]}. Generation ${count(view.generation)}, ${count(view.population)} alive.`);
  }, [update]);

  const runOrPause = () => move(view.running ? { kind: "pause" } : { kind: "run", perSecond: speed });
  const shortcuts = mayMove ? { p: runOrPause, n: () => move({ kind: "step" }) } : {};
  const cover = () => {
    if (dragging) return html`<p class="life-drop">Drop the file to load its pattern</p>`;
    if (browsing && mayMove) return html`<${Library} view=${view} load=${load} close=${backToTheWorld} />`;
    if (view.population > 0 || pen.strokes.length > 0) return null;
    return html`<${Welcome} view=${view} mayMove=${mayMove} move=${move} load=${load} done=${backToTheWorld} />`;
  };
  const controls = { view, mayMove, move, say, speed, setSpeed, runOrPause, browsing, setBrowsing };
  return html`<div class="life" ref=${root}>
    <${Readings} view=${view} />
    <${Dish} cells=${cells} pen=${mayMove ? pen : null} loads=${loads} shortcuts=${shortcuts} announce=${announce}>
      ${cover()}
    <//>
    <${Controls} ...${controls} />
  </div>`;
}
