// Shows a game's ratings and high scores.
import { html, label } from "parlour";
import { useApi, useApp, useTitle } from "../app.js";
import { ChallengeLink } from "../parts/challenge-link.js";
import { NoSuchGame } from "./game.js";
import { ago, playerPath } from "./listings.js";
import { NotLoaded, Pager, PastTheEnd } from "./paging.js";

/** @typedef {{rank: number, name: string, bot: boolean, profile?: string}} Placed */
/** @typedef {Placed & {rating: number, deviation: number, games: number, provisional?: boolean}} Ranked */
/** @typedef {Placed & {score: number, room: string, date: number}} HighScore */
/** @typedef {{category: string, level?: string, unit: string, best: HighScore[]}} ScoreTable */
/** @typedef {{ratings: Ranked[], scores: ScoreTable[], more: boolean}} Leaderboard */

/** @param {{id: string, page: number}} props with no id, the first game that has winners */
export function LeaderboardPage({ id, page }) {
  const { games, player } = useApp();
  const contests = games.filter((each) => !each.dropIn);
  const game = id ? games.find((each) => each.id === id) : contests[0];
  useTitle(game ? `${game.title} leaderboard` : "Leaderboards");
  if (!game) return html`<${NoSuchGame} />`;
  const tab = (/** @type {import("parlour").GameInfo} */ each) =>
    html`<a href=${`/leaderboard/${each.id}`} aria-current=${each === game ? "page" : undefined}>${each.title}</a>`;
  return html`<div class="records-page">
    <h1>Leaderboards</h1>
    <nav class="game-tabs" aria-label="Games">${contests.map(tab)}</nav>
    ${
      game.dropIn
        ? html`<p class="empty">Nobody wins or loses at ${game.title}, so it has no leaderboard.</p>`
        : html`<${Tables} game=${game} page=${page} />`
    }
    ${
      player.guest &&
      html`<p class="quiet">Only registered players are listed. <a href="/account">Register</a>, and your results come with you.</p>`
    }
  </div>`;
}

/** @param {{game: import("parlour").GameInfo, page: number}} props */
function Tables({ game, page }) {
  const path = `/leaderboard/${game.id}`;
  /** @type {{data?: Leaderboard, problem?: string}} */
  const { data, problem } = useApi(`leaderboard/${game.id}?page=${page}`);
  if (problem) return html`<${NotLoaded} title="The leaderboard did not load" text=${problem} />`;
  if (!data) return html`<p class="empty">Counting up…</p>`;
  const { ratings, scores, more } = data;
  if (page > 1 && ratings.length + scores.length === 0) return html`<${PastTheEnd} path=${path} />`;
  const unrated = html`<div class="empty">
    <p>Nobody has a rating at ${game.title} yet. The top place is one quick match away.</p>
    <a class="button primary" href=${`/play/${game.id}/quick`}>Find an opponent</a>
  </div>`;
  return html`<div class="columns">
      ${
        (page === 1 || ratings.length > 0) &&
        html`<section class="list-section">
          <h2>Ratings</h2>
          ${ratings.length > 0 ? html`<${Ratings} game=${game.id} ratings=${ratings} />` : unrated}
          <${AboutProvisional} ratings=${ratings} />
        </section>`
      }
      ${
        scores.length > 0 &&
        html`<section class="list-section">
          <h2>High scores</h2>
          ${scores.map((table) => html`<${Scores} game=${game.id} table=${table} />`)}
        </section>`
      }
    </div>
    <${Pager} path=${path} page=${page} more=${more} />`;
}

/** @param {{game: string, ratings: Ranked[]}} props */
const Ratings = ({ game, ratings }) =>
  html`<${Ranking} caption="From rated games" headings=${["Rating", "Games"]}>
    ${ratings.map(
      (row) =>
        html`<${Place} game=${game} row=${row}>
          <td><b>${row.rating}</b> <small class="quiet">${row.provisional ? "provisional" : `±${row.deviation}`}</small></td>
          <td>${row.games}</td>
        <//>`,
    )}
  <//>`;

/** @param {{ratings: {provisional?: boolean}[]}} props */
export const AboutProvisional = ({ ratings }) =>
  ratings.some((each) => each.provisional) &&
  html`<small class="quiet">A provisional rating rests on too few recent games to be sure of, and is ranked after the proven ones.</small>`;

/** @param {{game: string, table: ScoreTable}} props */
function Scores({ game, table: { category, level, unit, best } }) {
  const caption = `${label(category)}, against ${level ? `the ${level} bot` : "other players"}`;
  return html`<${Ranking} caption=${caption} headings=${[label(unit), "Game"]}>
    ${best.map(
      (row) =>
        html`<${Place} game=${game} row=${row}>
          <td><b>${row.score}</b></td>
          <td><a href=${`/replay/${row.room}`} aria-label=${`Replay the win of ${row.name}, ${ago(row.date)}`}>Replay</a></td>
        <//>`,
    )}
  <//>`;
}

/** @param {{caption: string, headings: string[], children: import("preact").ComponentChildren}} props */
const Ranking = ({ caption, headings, children }) =>
  html`<div class="ranking"><table>
    <caption>${caption}</caption>
    <thead><tr>${["Rank", "Player", ...headings].map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${children}</tbody>
  </table></div>`;

/** @param {{game: string, row: Placed & {provisional?: boolean}, children: import("preact").ComponentChildren}} props */
function Place({ game, row, children }) {
  const { player } = useApp();
  const you = !player.guest && player.name === (row.profile ?? row.name);
  return html`<tr class=${you ? "yours" : undefined}>
    <td><span class="place" data-rank=${row.provisional ? undefined : row.rank}>${row.rank}</span></td>
    <th scope="row">
      <a href=${playerPath(row.profile ?? row.name)}><bdi>${row.name}</bdi></a>${" "}
      ${(you || row.bot) && html`<span class="tag">${you ? "You" : "Bot"}</span>`}${" "}
      <${ChallengeLink} opponent=${row} game=${game} />
    </th>
    ${children}
  </tr>`;
}
