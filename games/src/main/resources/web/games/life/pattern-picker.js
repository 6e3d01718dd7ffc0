// The panels that offer patterns to load.
import { html, useState } from "parlour";
import { CLASSICS, CONWAY } from "./classic-patterns.js";
import { Panel } from "./panel.js";

/** @typedef {import("../life.js").View} View */
/** @typedef {import("./files.js").Load} Load */

/**
 * The prompt over an empty world. Pointer events pass through its text, and its buttons stay at the edge.
 *
 * @param {Pick<import("../life.js").Props, "view" | "mayMove" | "move"> & {load: Load, done: () => void}} props
 */
export function EmptyWorldPrompt({ view, mayMove, move, load, done }) {
  const fresh = view.generation === 0;
  const first = CLASSICS.find(({ width, height }) => width <= view.width && height <= view.height);
  const send = (/** @type {string} */ kind) => async () => (await move({ kind })) && done();
  const offer = fresh
    ? first &&
      html`<button class="button primary" onClick=${() => load(first.file)}>Try the ${first.name.toLowerCase()}</button>`
    : html`<button class="button primary" onClick=${send("reset")}>Back to the start</button>`;
  const scatter = html`<button class="button" onClick=${send("randomize")}>Scatter cells</button>`;
  return html`<div class="life-welcome">
    <h2>${fresh ? "An empty world" : "Nothing lives here now"}</h2>
    <p class="quiet">${mayMove ? "Draw anywhere, or drop in a pattern file." : "Cells appear as the players draw."}</p>
    ${mayMove && html`<small class="quiet life-touch-help">A swipe up or down scrolls. To draw that way, hold first.</small>`}
  </div>
  ${mayMove && html`<div class="row life-starters">${offer}${scatter}</div>`}`;
}

/**
 * The classics, and the ways to bring a pattern of one's own.
 *
 * @param {{view: View, load: Load, close: () => void}} props
 */
export function PatternPicker({ view, load, close }) {
  const [text, setText] = useState("");
  const choose = async (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget: input }) => {
    if (input.files?.[0]) await load(input.files[0]);
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = "";
  };
  const card = (/** @type {(typeof CLASSICS)[number]} */ { name, note, width, height, file, outline }) =>
    html`<button class="button" onClick=${() => load(file)}>
      <svg viewBox="-1 -1 ${width + 2} ${height + 2}" aria-hidden="true"><path d=${outline} /></svg>
      <span>${name}</span><small>${note}</small>
    </button>`;
  return html`<${Panel} title="Start from a pattern" close=${close}>
    <div class="life-classics">${CLASSICS.map(card)}</div>
    ${view.rule !== CONWAY && html`<small>These need Conway's rule, so each changes ${view.rule} to ${CONWAY}.</small>`}
    <label class="field">
      Or paste your own: RLE, plaintext, Life 1.05 or 1.06
      <textarea rows="3" spellcheck=${false} placeholder="bo$2bo$3o!" value=${text}
        onInput=${(/** @type {{currentTarget: HTMLTextAreaElement}} */ event) => setText(event.currentTarget.value)} />
    </label>
    <div class="row">
      <button class="button primary" disabled=${!text.trim()} onClick=${() => load(text)}>Load this text</button>
      <label class="button">Choose a file<input class="visually-hidden" type="file" onChange=${choose} /></label>
    </div>
  <//>`;
}

/**
 * Offers a larger world for a pattern that was refused for its size.
 *
 * @param {{tooBig: import("./files.js").TooBig, load: Load, close: () => void}} props
 */
export const GrowOffer = ({ tooBig, load, close }) =>
  html`<${Panel} title="The pattern does not fit" close=${close}>
    <p role="alert">${tooBig.message}</p>
    <div class="row">
      <button class="button primary" onClick=${() => load(tooBig.pattern, true)}>Grow the world and load it</button>
    </div>
  <//>`;
