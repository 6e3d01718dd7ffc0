// A careless plugin's board, which takes each note for text and hands it to Preact unchecked.
import { html } from "parlour";
import { JsonLine } from "./any/moves.js";

/** @param {import("parlour").BoardProps<{notes: string[]}>} props */
export function Board({ view, move, say }) {
  return html`<div>
    ${view.notes.map((note) => html`<p class="note">Note: ${note}</p>`)}
    <${JsonLine} move=${move} say=${say} />
  </div>`;
}
