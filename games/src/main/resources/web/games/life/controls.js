// The controls for running, editing and exporting a world.
import { html, useState } from "parlour";
import { Icon } from "./icons.js";

/** @typedef {import("../life.js").View} View */
/** @typedef {import("../life.js").OpenPanel} OpenPanel */
/** @typedef {{currentTarget: HTMLInputElement}} Typed */

const FASTEST = 30;

/**
 * The buttons under the world. A watcher gets only the one that exports it.
 *
 * @param {Pick<import("../life.js").Props, "view" | "mayMove" | "move" | "say"> & {
 *   speed: number, setSpeed: (speed: number) => void, runOrPause: () => void,
 *   panel: OpenPanel, toggle: (panel: OpenPanel) => void, undo: () => void, undoable?: string}} props
 */
export function Controls({ view, mayMove, move, say, speed, setSpeed, runOrPause, panel, toggle, undo, undoable }) {
  const exporter = html`<button class="button" onClick=${() => download(view)}>Export RLE</button>`;
  if (!mayMove) return html`<div class="life-controls"><div>${exporter}</div></div>`;
  const send = (/** @type {string} */ kind) => () => move({ kind });
  const slide = (/** @type {Typed} */ event) => setSpeed(event.currentTarget.valueAsNumber);
  const letGo = (/** @type {Typed} */ event) =>
    view.running && move({ kind: "run", perSecond: event.currentTarget.valueAsNumber });
  return html`<div class="life-controls">
    <div role="group" aria-label="Time">
      <button class="button primary life-run" onClick=${runOrPause}>
        <${Icon} name=${view.running ? "pause" : "run"} />${view.running ? "Pause" : "Run"}
      </button>
      <button class="button" data-repeatable onClick=${send("step")}><${Icon} name="step" />Step</button>
      <button class="button" title="Back to generation 0" onClick=${send("reset")}><${Icon} name="reset" />Reset</button>
      <button class="button life-undo" title=${undoable ? `Undo ${undoable} (Ctrl-Z)` : "Nothing to undo"}
        aria-keyshortcuts="Control+Z" aria-disabled=${!undoable} onClick=${undoable && undo}>
        <${Icon} name="undo" />Undo
      </button>
    </div>
    <label class="life-speed">
      Speed
      <input type="range" min="1" max=${FASTEST} value=${speed} onInput=${slide} onChange=${letGo} />
      <span>${speed} a second</span>
    </label>
    <div role="group" aria-label="World">
      <button class="button" aria-expanded=${panel === "patterns"} onClick=${() => toggle("patterns")}>Patterns</button>
      <button class="button" onClick=${send("randomize")}>Random</button>
      <button class="button" onClick=${send("clear")}>Clear</button>
      <button class="button" aria-expanded=${panel === "settings"} onClick=${() => toggle("settings")}>Settings</button>
      ${exporter}
    </div>
    <${FastForward} move=${move} say=${say} />
  </div>`;
}

/** @param {Pick<import("../life.js").Props, "move" | "say">} props */
function FastForward({ move, say }) {
  const [text, setText] = useState("100");
  const [busy, setBusy] = useState(false);
  const submit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const generations = Number(text.normalize("NFKC").replace(/[\s,._'](?=\d{3}(?!\d))/g, ""));
    if (!Number.isSafeInteger(generations) || generations < 1) {
      say("Fast-forward by a whole number of generations, from 1 to 1,000,000,000,000,000.");
    } else if (!busy) {
      setBusy(true);
      await move({ kind: "step", generations });
      setBusy(false);
    }
  };
  return html`<form class="life-forward" onSubmit=${submit}>
    <input inputmode="numeric" aria-label="Generations to fast-forward by" value=${text}
      onInput=${(/** @type {Typed} */ event) => setText(event.currentTarget.value)} />
    <button class="button" aria-disabled=${busy}>${busy ? "Working…" : "Fast-forward"}</button>
  </form>`;
}

/** @param {View} view */
function download({ rle, generation }) {
  const href = URL.createObjectURL(new Blob([rle], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: `life-generation-${generation}.rle` }).click();
  // Some browsers read it only once the user has said where to save it.
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
