// Draws the player's unfinished tournaments as the rows of a list, each of which updates by itself.
import { html } from "parlour";
import { useApp } from "../app.js";
import { useTournament } from "../net/use-tournament.js";
import { useTitles } from "../pages/listings.js";
import { progressText, standingText } from "./tournament-text.js";

/** @param {{codes: string[]}} props */
export const OwnTournaments = ({ codes }) =>
  html`<ul class="listings">${codes.map((code) => html`<${Row} key=${code} code=${code} />`)}</ul>`;

/** @param {{code: string}} props */
function Row({ code }) {
  const { info, standing, creator } = useTournament(code, true);
  const game = useApp().games.find(({ id }) => id === info?.game);
  const titleOf = useTitles();
  const name = info?.name ?? `Tournament ${code}`;
  const entered = standing && !standing.withdrawn;
  const part = entered ? (standing.played > 0 ? `You are ${standingText(standing)}` : "You have entered") : "";
  const facts = info && [titleOf(info.game), progressText(info), creator && "You run it"].filter(Boolean);
  return html`<li>
    <img src=${`/assets/games/${game?.id ?? "any"}.svg`} alt="" width="400" height="220" />
    <div>
      <p><b><bdi>${name}</bdi></b> <span class="tag">Tournament</span></p>
      ${part && html`<p>${part}</p>`}
      <small class="quiet">${facts?.join(" · ")}</small>
    </div>
    <a class="button" href=${`/t/${code}`} aria-label=${`Open ${name}`}>Open</a>
  </li>`;
}
