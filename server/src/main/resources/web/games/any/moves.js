// Lets a player choose a move in a game that has no view of its own.
import { html, useState } from "parlour";
import { matches, title } from "./phrases.js";

const FILTER_FROM = 13;
const MOST_OF_A_KIND = 60;

/** @typedef {import("../../net/protocol.js").Move} Move */
/** @typedef {{currentTarget: HTMLInputElement}} Typing */

/** @param {{legal: Move[], describe: (move: Move) => string, move: (move: Move) => unknown}} props */
export function MoveButtons({ legal, describe, move }) {
  const [typed, setTyped] = useState("");
  const found = legal.filter((each) => matches(describe(each), typed));
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (found.length === 1 && found[0]) move(found[0]);
  };
  const group = (/** @type {string} */ kind) => {
    const moves = found.filter((each) => each.kind === kind);
    return html`<div class="any-moves" role="group" aria-label=${title(kind)}>
      ${moves.slice(0, MOST_OF_A_KIND).map((each) => html`<button type="button" class="button" onClick=${() => move(each)}>${describe(each)}</button>`)}
      ${moves.length > MOST_OF_A_KIND && html`<p class="quiet">And ${moves.length - MOST_OF_A_KIND} more: type to find them.</p>`}
    </div>`;
  };
  return html`<form class="panel stack" aria-label="Your moves" onSubmit=${submit}>
    ${legal.length >= FILTER_FROM && html`<label class="field">Find a move<input value=${typed} onInput=${(/** @type {Typing} */ event) => setTyped(event.currentTarget.value)} /></label>`}
    ${[...new Set(found.map((each) => each.kind))].map(group)}
    ${found.length === 0 && html`<p role="status">No move matches.</p>`}
  </form>`;
}

/** For a game that lists no moves. @param {Pick<import("parlour").BoardProps<unknown>, "move" | "say">} props */
export function JsonLine({ move, say }) {
  const [text, setText] = useState("");
  const send = async (/** @type {Event} */ event) => {
    event.preventDefault();
    try {
      if (await move(JSON.parse(text))) setText("");
    } catch {
      say("A move is a JSON object with a kind.");
    }
  };
  return html`<form class="panel stack" onSubmit=${send}>
    <label class="field">Your move, as JSON<input value=${text} onInput=${(/** @type {Typing} */ event) => setText(event.currentTarget.value)} /></label>
    <button class="button primary">Move</button>
  </form>`;
}
