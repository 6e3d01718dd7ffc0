// Shows a room before its game begins: who is missing, the terms, and the link to send.
import { html, useRef } from "parlour";
import { useApp } from "../app.js";
import { isCorrespondence } from "../pages/terms.js";
import { Terms } from "./terms.js";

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

/** @param {{room: import("parlour").Room, game: import("parlour").GameInfo, module?: import("parlour").GameModule}} props */
export function WaitingRoom({ room, game, module }) {
  const moreThanTwo = room.players.length > 2;
  const free = room.players.filter((player) => !player).length;
  const names = (/** @type {boolean} */ connected) =>
    room.players.flatMap((player) => (player?.connected === connected ? player.name : []));
  const heading =
    free === 0
      ? `Waiting for ${names(false).join(" and ")} to come back`
      : `${free === 1 ? "One seat is" : `${free} seats are`} waiting`;
  const start = isCorrespondence(room.clock)
    ? `The game begins when ${moreThanTwo ? "every seat is taken" : "the link is opened"}, even if you are away.`
    : `The game begins when ${moreThanTwo ? "everyone is" : "both players are"} here. No clock runs until then.`;
  const link = html`<${CopyLink} room=${room} text=${`Send this link to ${moreThanTwo ? "the others" : "your friend"}`} />`;
  const otherWays = html`<p class="quiet">
    In a terminal, the code is <b class="code">${room.room}</b>. To try it alone,${" "}
    <a href=${`/r/${room.room}?guest`} target="_blank" rel="noopener">take a seat as another guest</a>.
  </p>`;
  return html`<div class="panel invitation">
    <img src=${`/assets/games/${game.id}.svg`} alt="" width="400" height="220" />
    <div>
      <small class="quiet">${game.title}</small>
      <h2 aria-live="polite">${heading}</h2>
    </div>
    ${moreThanTwo && html`<p role="status">Here so far: ${names(true).join(", ") || "nobody"}.</p>`}
    ${free > 0 && link}
    <p>${start}</p>
    <${Terms} room=${room} game=${game} module=${module} />
    ${free > 0 && otherWays}
  </div>`;
}
