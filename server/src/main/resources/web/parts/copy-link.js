// Shows a link to send, with a button that copies it.
import { html, useRef } from "parlour";
import { useApp } from "../app.js";

/** @param {{path: string, text: string}} props */
export function CopyLink({ path, text }) {
  const { say } = useApp();
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const link = location.origin + path;
  const copy = async () => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      say("The link is copied.");
    } catch {
      // There is no clipboard on a page that is served without TLS.
      say("The link is selected. Copy it, and send it on.");
    }
  };
  return html`<div class="copy-link">
    <label class="field">${text}<input ref=${field} readonly value=${link} /></label>
    <button class="button primary" onClick=${copy}>Copy</button>
  </div>`;
}
