// Life's entry module. The server computes each generation; the page draws it, with the user's unsent strokes on top.
import { html, useEffect, useMemo, useRef, useState } from "parlour";
import { Cells } from "./life/cells.js";
import { Controls } from "./life/controls.js";
import { WorldCanvas } from "./life/world-canvas.js";
import { useLoader } from "./life/files.js";
import { GrowOffer, PatternPicker, EmptyWorldPrompt } from "./life/pattern-picker.js";
import { ChangeNotice, nameChange } from "./life/change-notices.js";
import { StrokeBuffer } from "./life/stroke.js";
import { Statistics } from "./life/statistics.js";
import { Settings } from "./life/settings.js";
import { useUndo } from "./life/undo.js";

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
 * @property {Change} [undo] what an undo would take back
 */
/** @typedef {{seat: number, action: string, changes?: string[]}} Change */
/** @typedef {"patterns" | "settings" | null} OpenPanel */
/** @typedef {import("parlour").BoardProps<View, {kind: string} & Change>} Props */
/** @typedef {Props["move"]} Move */

const DEFAULT_SPEED = 10;

/** @param {Props} props */
export function Board(props) {
  const { view, mayMove, move, say, announce } = props;
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const cells = useMemo(() => new Cells(view.rle, view.width, view.height), [view.rle]);
  const [, setMarks] = useState(0);
  const strokeBuffer = useMemo(() => new StrokeBuffer(move, () => setMarks((marks) => marks + 1)), []);
  const undo = useUndo(props, strokeBuffer);
  const [panel, setPanel] = useState(/** @type {OpenPanel} */ (null));
  const [speed, setSpeed] = useState(view.perSecond || DEFAULT_SPEED);
  const [loads, setLoads] = useState(0);
  const closePanel = () => {
    setPanel(null);
    root.current?.querySelector("canvas")?.focus({ preventScroll: true });
  };
  const { load, dragging, tooBig, dismiss } = useLoader(props, () => {
    setLoads((before) => before + 1);
    closePanel();
  });

  useEffect(() => void (view.running && setSpeed(view.perSecond)), [view.perSecond]);

  const runOrPause = () => move(view.running ? { kind: "pause" } : { kind: "run", perSecond: speed });
  const shortcuts = mayMove ? { p: runOrPause, n: () => move({ kind: "step" }) } : {};
  const decline = () => {
    dismiss();
    if (!panel) closePanel();
  };
  const toggle = (/** @type {OpenPanel} */ pressed) => {
    dismiss();
    setPanel(pressed === panel ? null : pressed);
  };
  const overlay = () => {
    if (dragging) return html`<p class="life-drop">Drop the file to load its pattern</p>`;
    if (tooBig) return html`<${GrowOffer} tooBig=${tooBig} load=${load} close=${decline} />`;
    if (panel === "patterns") return html`<${PatternPicker} view=${view} load=${load} close=${closePanel} />`;
    if (panel === "settings") return html`<${Settings} view=${view} move=${move} close=${closePanel} />`;
    if (view.population > 0 || strokeBuffer.strokes.length > 0) return null;
    return html`<${EmptyWorldPrompt} view=${view} mayMove=${mayMove} move=${move} load=${load} done=${closePanel} />`;
  };
  const controls = { view, mayMove, move, say, speed, setSpeed, runOrPause, panel, toggle, undo };
  return html`<div class="life" ref=${root}>
    <${Statistics} view=${view} />
    <${WorldCanvas} cells=${cells} strokeBuffer=${mayMove ? strokeBuffer : null} loads=${loads} shortcuts=${shortcuts} announce=${announce}>
      ${overlay()}
    <//>
    <${ChangeNotice} ...${props} undo=${undo} />
    <${Controls} ...${controls} undoable=${view.undo && nameChange(view.undo, props)} />
  </div>`;
}
