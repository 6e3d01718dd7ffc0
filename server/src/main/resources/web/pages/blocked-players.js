// Lists whose challenges the player does not take, and lifts those blocks.
import { html } from "parlour";
import { useApp } from "../app.js";
import { useChallenges } from "../parts/challenges.js";
import { explain } from "./error-text.js";
import { playerPath } from "./listings.js";

export function BlockedPlayers() {
  const { connection, say } = useApp();
  const { blocked, guestsBlocked } = useChallenges();
  const send = (/** @type {object} */ fields) =>
    connection.ask({ type: "block", ...fields }).catch((why) => say(explain(why)));
  const row = (/** @type {{name: string, profile?: string}} */ { name, profile = name }) =>
    html`<li key=${profile}>
      <a href=${playerPath(profile)}><bdi>${name}</bdi></a>
      <button class="button" aria-label=${`Unblock ${name}`} onClick=${() => send({ player: profile, blocked: false })}>Unblock</button>
    </li>`;
  return html`<section class="panel stack account">
    <h2>Challenges</h2>
    <p class="quiet">${blocked.length > 0 ? "Those whom you have blocked cannot challenge you." : "Any registered player can challenge you."}</p>
    <ul class="blocked">
      ${blocked.map(row)}
      <li>
        ${guestsBlocked ? "Guests are blocked." : "Guests can challenge you."}
        <button class="button" onClick=${() => send({ guests: true, blocked: !guestsBlocked })}>${guestsBlocked ? "Unblock guests" : "Block guests"}</button>
      </li>
    </ul>
  </section>`;
}
