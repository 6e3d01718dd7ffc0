// Shows a tournament's name, its terms, how far it has come, and how it ended.
import { html } from "parlour";
import { useApp } from "../../app.js";
import { pointsText, progressText } from "../../parts/tournament-text.js";
import { tournamentTerms, winnersOf, winnersText } from "./text.js";

/** @import { Tournament } from "parlour-client/protocol.js" */

/** @param {{info: Tournament, children: import("preact").ComponentChildren}} props */
export function Heading({ info, children }) {
  const { games } = useApp();
  return html`<header class="tournament-heading">
    <div>
      <h1><bdi>${info.name}</bdi></h1>
      <p class="quiet">${tournamentTerms(info, games)} · Run by <bdi>${info.creator}</bdi></p>
    </div>
    <div class="row"><p class="progress" role="status">${progressText(info)}</p>${children}</div>
  </header>`;
}

/** @param {{info: Tournament}} props it is in the page before the end, or screen readers would not tell of that */
export function Ending({ info }) {
  const winners = winnersOf(info);
  const [first] = winners;
  const onTieBreak = first && info.standings.some(({ place, points }) => place > 1 && points === first.points);
  const cancelled =
    info.round === 0
      ? "This tournament was called off before its start."
      : "This tournament was cancelled, so nobody has won it.";
  return html`<div class="ending" role="status">
    ${info.cancelled && html`<p class="empty">${cancelled}</p>`}
    ${
      first &&
      html`<div class="winners">
        <h2>${winnersText(winners)}</h2>
        <p>With ${pointsText(first.points)} ${first.points > 0 && first.points <= 1 ? "point" : "points"}${onTieBreak && ", on tie-breaks"}</p>
      </div>`
    }
    ${first && info.round < (info.rounds ?? 0) && html`<p class="quiet">It ended after round ${info.round}, because withdrawals left no further pairing.</p>`}
  </div>`;
}
