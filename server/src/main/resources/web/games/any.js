// Stands in for the view of a game that brings none.
import { html, useState } from "parlour";

/** @param {import("parlour").BoardProps<unknown>} props */
export function Board({ view, mayMove, move, say }) {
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
    <pre class="any-view">${JSON.stringify(view, null, 2)}</pre>
    <label class="field">Your move, as JSON<input value=${text} onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setText(event.currentTarget.value)} /></label>
    <button class="button primary" disabled=${!mayMove}>Move</button>
  </form>`;
}
