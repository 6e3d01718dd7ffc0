import { html, useEffect, useRef, useState } from "parlour";
import { CLASSICS } from "./classics.js";

/** @typedef {import("../life.js").View} View */
/** @typedef {import("./files.js").Load} Load */

const CONWAY = "B3/S23";

/** @param {View} view */
const fitting = (view) => CLASSICS.filter(({ width, height }) => width <= view.width && height <= view.height);

/**
 * What lies over a world in which nothing lives. Drawing goes through it.
 *
 * @param {Pick<import("../life.js").Props, "view" | "mayMove" | "move"> & {load: Load, done: () => void}} props
 */
export function Welcome({ view, mayMove, move, load, done }) {
  const fresh = view.generation === 0;
  const [first] = fitting(view);
  const send = (/** @type {string} */ kind) => async () => (await move({ kind })) && done();
  const offer = fresh
    ? first &&
      html`<button class="button primary" onClick=${() => load(first.rle)}>Try the ${first.name.toLowerCase()}</button>`
    : html`<button class="button primary" onClick=${send("reset")}>Back to the start</button>`;
  const scatter = html`<button class="button" onClick=${send("randomize")}>Scatter cells</button>`;
  return html`<div class="life-welcome">
    <h2>${fresh ? "An empty world" : "Nothing lives here now"}</h2>
    <p class="quiet">${mayMove ? "Draw anywhere, or drop in a pattern file." : "Cells appear as the players draw."}</p>
    ${mayMove && html`<div class="row">${offer}${scatter}</div>`}
  </div>`;
}

/**
 * The classics, and the ways to bring a pattern of one's own.
 *
 * @param {{view: View, load: Load, close: () => void}} props
 */
export function Library({ view, load, close }) {
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  const [text, setText] = useState("");
  useEffect(() => panel.current?.querySelector("button")?.focus(), []);
  const choose = async (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget: input }) => {
    if (input.files?.[0]) await load(input.files[0]);
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = "";
  };
  const card = (/** @type {import("./classics.js").Classic} */ { name, note, width, height, rle, outline }) =>
    html`<button class="button" onClick=${() => load(rle)}>
      <svg viewBox="-1 -1 ${width + 2} ${height + 2}" aria-hidden="true"><path d=${outline} /></svg>
      <span>${name}</span><small>${note}</small>
    </button>`;
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && close();
  return html`<section class="life-library" aria-label="Patterns" ref=${panel} onKeyDown=${onKeyDown}>
    <header><h2>Start from a pattern</h2><button class="button" onClick=${close}>Close</button></header>
    <div class="life-classics">${fitting(view).map(card)}</div>
    ${view.rule !== CONWAY && html`<small>These are from ${CONWAY}, and may fare otherwise under ${view.rule}.</small>`}
    <label class="field">
      Or paste your own: RLE, plaintext, Life 1.05 or 1.06
      <textarea rows="3" spellcheck=${false} placeholder="bo$2bo$3o!" value=${text}
        onInput=${(/** @type {{currentTarget: HTMLTextAreaElement}} */ event) => setText(event.currentTarget.value)} />
    </label>
    <div class="row">
      <button class="button primary" disabled=${!text.trim()} onClick=${() => load(text)}>Load this text</button>
      <label class="button">Choose a file<input class="visually-hidden" type="file" onChange=${choose} /></label>
    </div>
  </section>`;
}
