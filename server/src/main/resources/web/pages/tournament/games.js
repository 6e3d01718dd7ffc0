// Lists a tournament's games: those in play, and the finished ones.
import { html, useState } from "parlour";
import { useApp, useGame } from "../../app.js";
import { reason } from "../../parts/results.js";
import { clockOf, entrantNames, scoreText } from "./text.js";

/** @import { Tournament } from "parlour-client/protocol.js" */
/** @import { Game } from "./text.js" */

const SHOWN = 6;
const MORE = 60;

/** @param {Game} game */
export const isLive = ({ room, result }) => Boolean(room && !result);

/**
 * Gives the address of a game, unless it was never played.
 *
 * @param {Game} game
 * @param {number} [own] the viewer's number as an entrant
 */
export function gamePath({ room, result, entrants }, own) {
  if (!room || result?.forfeit) return undefined;
  if (result) return `/replay/${room}`;
  return `/${entrants.some((entrant) => entrant === own) ? "r" : "watch"}/${room}`;
}

/**
 * @param {object} props
 * @param {Tournament} props.info
 * @param {Game[]} props.games
 * @param {(game: Game) => string} props.detail
 * @param {(game: Game, names: string) => import("preact").ComponentChildren} props.actions
 */
function GameList({ info, games, detail, actions }) {
  const [shown, setShown] = useState(SHOWN);
  const nameOf = entrantNames(info);
  const row = (/** @type {Game} */ game) => {
    const [first, second] = game.entrants.map(nameOf);
    return html`<li key=${`${game.round} ${game.entrants}`}>
      <div>
        <p><bdi>${first}</bdi> <b>${scoreText(game) ?? "v"}</b> <bdi>${second}</bdi></p>
        <small class="quiet">${detail(game)}</small>
      </div>
      <div class="row">${actions(game, `${first} v ${second}, round ${game.round}`)}</div>
    </li>`;
  };
  const left = games.length - shown;
  return html`<ul class="listings tournament-games">${games.slice(0, shown).map(row)}</ul>
    ${
      games.length > SHOWN &&
      html`<button class="button" onClick=${() => setShown(left > 0 ? shown + MORE : SHOWN)}>
        ${left > 0 ? `Show ${Math.min(left, MORE)} more` : "Show fewer"}
      </button>`
    }`;
}

/** @param {{info: Tournament, own?: number, shown?: string, show: (room: string) => void}} props `shown` is the room on the board */
export function LiveGames({ info, own, shown, show }) {
  const actions = (/** @type {Game} */ game, /** @type {string} */ names) => {
    const path = gamePath(game, own);
    if (path?.startsWith("/r/")) return html`<a class="button primary" href=${path}>Play</a>`;
    return html`<button class="button" aria-pressed=${game.room === shown} aria-label=${`Show ${names}`}
        onClick=${() => game.room && show(game.room)}>Show</button>
      <a class="button" href=${path} aria-label=${`Watch ${names}`}>Watch</a>`;
  };
  const detail = (/** @type {Game} */ game) => `Round ${game.round}`;
  return html`<${GameList} info=${info} games=${info.games.filter(isLive)} detail=${detail} actions=${actions} />`;
}

/** @param {{info: Tournament}} props */
export function FinishedGames({ info }) {
  const installed = useApp().games.some(({ id }) => id === info.game);
  const { data: module } = useGame(installed ? info.game : "any");
  const [entrant, setEntrant] = useState(0);
  const games = info.games
    .filter((game) => game.result && (!entrant || game.entrants.includes(entrant)))
    .sort((one, other) => other.round - one.round);
  const detail = (/** @type {Game} */ { round, result, players }) => {
    const why = result?.forfeit
      ? `Not played: ${result.reason === "withdrawn" ? "an entrant withdrew" : result.winner === null ? "neither came" : "an entrant did not come"}`
      : result && reason({ ...result, seed: "" }, module?.reasons, { clock: clockOf(info), players });
    return `Round ${round} · ${why}`;
  };
  const actions = (/** @type {Game} */ game, /** @type {string} */ names) =>
    gamePath(game) && html`<a class="button" href=${gamePath(game)} aria-label=${`Replay ${names}`}>Replay</a>`;
  return html`<section class="list-section finished-games">
    <header>
      <h2>Finished games</h2>
      <${EntrantSelect} label="Games of" none="Everyone" rows=${info.standings} value=${entrant} onChange=${setEntrant} />
    </header>
    ${games.length === 0 && html`<p class="empty">No game has finished.</p>`}
    <${GameList} info=${info} games=${games} detail=${detail} actions=${actions} />
  </section>`;
}

/**
 * The names are in alphabetical order, so they stay where they are while the standings change.
 *
 * @param {{label: string, none: string, rows: Tournament["standings"], value: number, onChange: (entrant: number) => void}} props
 */
export function EntrantSelect({ label, none, rows, value, onChange }) {
  const order = new Intl.Collator(undefined, { numeric: true });
  const sorted = rows.toSorted((one, other) => order.compare(one.name, other.name));
  const change = (/** @type {{currentTarget: HTMLSelectElement}} */ event) =>
    onChange(Number(event.currentTarget.value));
  return html`<label class="field">${label}<select value=${value} onChange=${change}>
    <option value="0">${none}</option>
    ${sorted.map(({ entrant, name }) => html`<option key=${entrant} value=${entrant}>${name}</option>`)}
  </select></label>`;
}
