// Shows the player's own tournaments and the listed ones, beside the form for a new one.
import { html } from "parlour";
import { useApp, useOwnTournaments, usePolled, useTitle } from "../../app.js";
import { OwnTournaments } from "../../parts/own-tournaments.js";
import { progressText } from "../../parts/tournament-text.js";
import { ago } from "../listings.js";
import { Pager, PastTheEnd } from "../paging.js";
import { NewTournament } from "./form.js";
import { counted, tournamentTerms } from "./text.js";

/** @typedef {import("./text.js").Summary & {entrants: number}} Item */

/** @param {{page: number}} props */
export function TournamentsPage({ page }) {
  const own = useOwnTournaments();
  useTitle("Tournaments");
  return html`<div class="records-page tournaments">
    <header><h1>Tournaments</h1><p class="quiet">For people and programs, in any game for two.</p></header>
    <div class="columns">
      <div class="stack">
        ${own.length > 0 && html`<section class="list-section unfinished"><h2>Yours</h2><${OwnTournaments} codes=${own} /></section>`}
        <section class="list-section"><h2>Open to all</h2><${Listed} key=${page} page=${page} /></section>
      </div>
      <section class="list-section"><h2>Run your own</h2><${NewTournament} /></section>
    </div>
  </div>`;
}

/** @param {{page: number}} props */
function Listed({ page }) {
  const { games } = useApp();
  /** @type {{data?: {tournaments: Item[], more: boolean}, problem?: string}} */
  const { data, problem } = usePolled(`tournaments?page=${page}&size=10`);
  if (!data) return html`<p class="empty">${problem ?? "Looking around…"}</p>`;
  if (data.tournaments.length === 0) {
    return page > 1
      ? html`<${PastTheEnd} path="/tournaments" />`
      : html`<p class="empty">No tournament is listed. If you have a code, type it in the <a href="/">lobby</a>.</p>`;
  }
  const row = (/** @type {Item} */ item) =>
    html`<li key=${item.code}>
      <img src=${`/assets/games/${games.some(({ id }) => id === item.game) ? item.game : "any"}.svg`} alt="" width="400" height="220" />
      <div>
        <p><b><bdi>${item.name}</bdi></b> <span class=${item.status === "open" ? "tag won" : "tag"}>${progressText(item)}</span></p>
        <p>${tournamentTerms(item, games)}</p>
        <small class="quiet">${counted(item.entrants, "entrant")} · Run by <bdi>${item.creator}</bdi> · ${ago(item.date)}</small>
      </div>
      <a class="button" href=${`/t/${item.code}`} aria-label=${`See ${item.name}`}>See</a>
    </li>`;
  return html`<ul class="listings">${data.tournaments.map(row)}</ul>
    <${Pager} path="/tournaments" page=${page} more=${data.more} />`;
}
