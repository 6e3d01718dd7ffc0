// Shows a registered player's ratings and finished games.
import { html } from "parlour";
import { useApi, useApp, useTitle } from "../app.js";
import { ChallengeLink } from "../parts/challenge-link.js";
import { Problem, Waiting } from "../parts/status-screens.js";
import { AboutProvisional } from "./leaderboard.js";
import { Listings, playerPath, useTitles } from "./listings.js";
import { NotLoaded, Pager, PastTheEnd } from "./paging.js";

/** @typedef {{game: string, rating: number, deviation: number, wins: number, draws: number, losses: number, provisional?: boolean}} Standing */
/** @typedef {{name: string, bot: boolean, ratings: Standing[], games: import("./listings.js").Listing[], more: boolean, profile?: string}} Profile */

/** @param {{name: string, page: number}} props */
export function PlayerPage({ name, page }) {
  if (name.trim()) return html`<${PlayerProfile} name=${name} page=${page} />`;
  return html`<${Problem} title="Whose page?" text="The link names no player. The leaderboards name plenty.">
    <a class="button primary" href="/leaderboard">Leaderboards</a>
  <//>`;
}

/** @param {{name: string, page: number}} props */
function PlayerProfile({ name, page }) {
  const { player } = useApp();
  /** @type {{data?: Profile, problem?: string}} */
  const { data, problem } = useApi(`players/${encodeURIComponent(name)}?page=${page}`);
  useTitle(data?.name ?? name);
  if (problem) return html`<${NotLoaded} title="This player's page cannot be shown" text=${problem} />`;
  if (!data) return html`<${Waiting} text="Looking them up…" />`;
  const path = playerPath(data.profile ?? data.name);
  const you = !player.guest && (player.profile ?? player.name) === (data.profile ?? data.name);
  const none =
    page > 1
      ? html`<${PastTheEnd} path=${path} />`
      : html`<p class="empty">No finished games yet. ${you && html`<a href="/">Choose your first</a>`}</p>`;
  return html`<div class="records-page">
    <header>
      <h1><bdi>${data.name}</bdi></h1>
      ${data.bot && html`<span class="tag">Bot</span>`}
      ${you && html`<a href="/account">Your account</a>`}
      <${ChallengeLink} opponent=${data} primary />
    </header>
    <section class="list-section">
      <h2>Ratings</h2>
      ${
        data.ratings.length > 0
          ? html`<ul class="standings">${data.ratings.map((each) => html`<${Rating} standing=${each} />`)}</ul>
              <${AboutProvisional} ratings=${data.ratings} />`
          : html`<p class="empty">No rating yet. Ratings come from quick matches and rated challenges.</p>`
      }
    </section>
    <section class="list-section">
      <h2>Finished games</h2>
      ${data.games.length > 0 ? html`<${Listings} rooms=${data.games} verb="Replay" to="replay" own=${you} />` : none}
    </section>
    <${Pager} path=${path} page=${page} more=${data.more} />
  </div>`;
}

/** @param {{standing: Standing}} props */
function Rating({ standing: { game, rating, deviation, wins, draws, losses, provisional } }) {
  const titleOf = useTitles();
  return html`<li class="panel">
    <h3><a href=${`/leaderboard/${game}`}>${titleOf(game)}</a></h3>
    <p><b class="figure">${rating}</b> <small class="quiet">±${deviation}</small> ${provisional && html`<span class="tag">Provisional</span>`}</p>
    <small class="quiet">${wins} won · ${draws} drawn · ${losses} lost</small>
  </li>`;
}
