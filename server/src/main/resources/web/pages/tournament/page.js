// Lays out a tournament's page, which follows the tournament as it goes.
import { classes, html, useLayoutEffect } from "parlour";
import { useApp, useGame, useTitle } from "../../app.js";
import { useTournament } from "../../net/use-tournament.js";
import { CopyLink } from "../../parts/copy-link.js";
import { Problem, Waiting } from "../../parts/status-screens.js";
import { explain } from "../error-text.js";
import { CreatorControls, Entry } from "./controls.js";
import { CrossTable } from "./cross-table.js";
import { FinishedGames, LiveGames } from "./games.js";
import { Ending, Heading } from "./heading.js";
import { Address, Entrants } from "./invitation.js";
import { LiveBoard, useShownGame } from "./live-board.js";
import { Projector } from "./projector.js";
import { Standings } from "./standings.js";

/** @import { Props } from "./controls.js" */

/** @param {{code: string, projector: boolean}} props */
export function TournamentPage({ code, projector }) {
  const live = useTournament(code);
  const { info, error } = live;
  useKeptFocus();
  if (error) {
    const unknown = error.code === "no_such_tournament";
    const title = unknown ? "This link leads to no tournament" : "The tournament cannot be shown";
    return html`<${Problem} title=${title} text=${unknown ? "It may be mistyped, or cut short." : explain(error)} stay>
      ${!unknown && html`<button class="button primary" onClick=${() => location.reload()}>Try again</button>`}
      <a class="button" href="/tournaments">See the tournaments</a>
    <//>`;
  }
  if (!info) return html`<${Waiting} text="Finding the tournament…" />`;
  return html`<div class=${classes("records-page tournament", projector && "projector")} data-status=${info.status}
    data-keeps-focus tabindex="-1">
    <${Title} text=${info.name} />
    <${projector ? Projector : FullPage} live=${live} info=${info} />
  </div>`;
}

/** @param {{text: string}} props */
function Title({ text }) {
  useTitle(text);
  return null;
}

/**
 * A browser drops the focus from a row that moves. This gives it back or, if the element has gone, to the nearest
 * ancestor that has `data-keeps-focus`.
 */
function useKeptFocus() {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const fallback = /** @type {HTMLElement | null} */ (focused?.closest("[data-keeps-focus]"));
  useLayoutEffect(() => {
    if (document.activeElement === document.body) {
      (focused?.isConnected ? focused : fallback)?.focus({ preventScroll: true });
    }
  });
}

/** @param {Props} props */
function FullPage(props) {
  const { live, info } = props;
  const started = info.status === "playing" || info.round > 0;
  return html`<${Heading} info=${info}><a class="button projector-link" href=${`/t/${info.code}/projector`}>Projector view</a><//>
    <${Ending} info=${info} />
    ${info.status === "open" && html`<${BeforeTheStart} ...${props} />`}
    ${started && html`<${Entry} ...${props} /><${Results} ...${props} />`}
    ${info.status === "playing" && live.creator && html`<${CreatorControls} ...${props} />`}
    <footer class="row">
      <a href="/tournaments">All tournaments</a>
      ${started && html`<${Downloads} info=${info} />`}
    </footer>`;
}

/** @param {Props} props */
function BeforeTheStart(props) {
  const { live, info } = props;
  return html`<div class="side-by-side">
      <div class="stack"><${Entry} ...${props} />${live.creator && html`<${CreatorControls} ...${props} />`}</div>
      <div class="panel stack">
        <${Address} info=${info} />
        <${CopyLink} path=${`/t/${info.code}`} text="The link to send" />
        <p class="quiet command">
          A program enters with <code>parlour bot --server ${location.origin} --tournament ${info.code} --exec COMMAND</code>
        </p>
      </div>
    </div>
    <${Entrants} info=${info} own=${live.entrant} />`;
}

/** @param {Props} props */
function Results({ live: { entrant }, info }) {
  const shown = useShownGame(info, entrant);
  return html`<div class=${classes(info.status === "playing" && "side-by-side")}>
      <${Standings} info=${info} own=${entrant} />
      ${
        info.status === "playing" &&
        html`<section class="list-section live-games" data-keeps-focus tabindex="-1">
          <h2>Being played now</h2>
          <${LiveBoard} info=${info} shown=${shown} />
          <${LiveGames} info=${info} own=${entrant} shown=${shown.game?.room} show=${shown.show} />
        </section>`
      }
    </div>
    <${CrossTable} info=${info} own=${entrant} />
    <${FinishedGames} info=${info} />`;
}

/** @param {Pick<Props, "info">} props */
function Downloads({ info }) {
  const installed = useApp().games.some(({ id }) => id === info.game);
  const format = useGame(installed ? info.game : "any").data?.exportAs;
  const played = info.games.some(({ room, result }) => room && result && !result.forfeit);
  const link = (/** @type {string} */ what, /** @type {string} */ extension) =>
    html`<a download=${`parlour-${info.code}.${extension}`} href=${`/api/tournaments/${info.code}.${extension}`}>
      Download the ${what} as ${extension.toUpperCase()}
    </a>`;
  return html`${link("standings", "csv")}${format === "pgn" && played && link("games", format)}`;
}
