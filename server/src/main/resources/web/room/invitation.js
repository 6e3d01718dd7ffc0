import { html, useRef } from "parlour";
import { useApp } from "../app.js";

/** @param {{room: import("parlour").Room, text: string}} props */
export function CopyLink({ room, text }) {
  const { say } = useApp();
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const link = `${location.origin}/r/${room.room}`;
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

/** @param {{room: import("parlour").Room, game: import("parlour").GameInfo}} props */
export function Invitation({ room, game }) {
  const company = room.players.length > 2;
  const free = room.players.filter((player) => !player).length;
  return html`<div class="panel invitation">
    <img src=${`/assets/games/${game.id}.svg`} alt="" width="400" height="220" />
    <h2>${free === 1 ? "One seat is" : `${free} seats are`} waiting</h2>
    ${company && html`<p role="status">Here so far: ${room.players.flatMap((player) => player?.name ?? []).join(", ")}.</p>`}
    <${CopyLink} room=${room} text=${`Send this link, and the game begins when ${company ? "every seat is taken" : "it is opened"}`} />
    <p class="quiet">
      In a terminal, the code is <b class="code">${room.room}</b>. To try it alone,${" "}
      <a href=${`/r/${room.room}?guest`} target="_blank" rel="noopener">take a seat as another guest</a>.
    </p>
  </div>`;
}
