// Shows every result at a glance: by opponent in a round robin, and by round in a Swiss.
import { classes, html } from "parlour";
import { pointsText } from "../../parts/tournament-text.js";
import { gamePath } from "./games.js";
import { NumberedName, useTopRows } from "./standings.js";
import { entrantNames } from "./text.js";

/** @import { Tournament } from "parlour-client/protocol.js" */
/** @import { Game, Standing } from "./text.js" */
/** @typedef {{game: Game, seat: number, opponent: number}} Side a game, as one of its entrants played it */

const LEGENDS = {
  "round-robin": "Each row has an entrant's points against the entrant with that column's number.",
  swiss: "Each cell has the entrant's points in that round, and the number of the opponent's row.",
};

/** @param {Tournament} info */
function sidesByEntrant({ standings, games }) {
  const sides = new Map(standings.map(({ entrant }) => [entrant, /** @type {Side[]} */ ([])]));
  for (const game of games) {
    game.entrants.forEach((entrant, seat) =>
      sides.get(entrant)?.push({ game, seat, opponent: game.entrants[1 - seat] }),
    );
  }
  return sides;
}

/** @param {{info: Tournament, own?: number}} props */
export function CrossTable({ info, own }) {
  const { rows, toggle } = useTopRows(info.standings, own);
  const nameOf = entrantNames(info);
  const sides = sidesByEntrant(info);
  const rowNumbers = new Map(info.standings.map(({ entrant }, index) => [entrant, index + 1]));
  const rounds = Array.from({ length: Math.max(info.round, info.rounds ?? 0) }, (_, index) => index + 1);
  const result = (/** @type {Side} */ side) => resultMark(side, nameOf(side.opponent), own);

  const byOpponent = (/** @type {Standing} */ { entrant }) =>
    info.standings.map(
      (column) =>
        html`<td key=${column.entrant} class=${column.entrant === entrant ? "self" : undefined}>
          ${sides.get(entrant)?.flatMap((side) => (side.opponent === column.entrant ? result(side) : []))}
        </td>`,
    );
  const byRound = (/** @type {Standing} */ { entrant }) =>
    rounds.map((round) => {
      const side = sides.get(entrant)?.find(({ game }) => game.round === round);
      if (side)
        return html`<td>${result(side)}<small aria-hidden="true">v ${rowNumbers.get(side.opponent)}</small></td>`;
      const bye = info.byes.some((each) => each.round === round && each.entrant === entrant);
      return html`<td>${bye && html`<span class="mark">1</span><small>bye</small>`}</td>`;
    });
  const swiss = info.format === "swiss";
  const columns = swiss
    ? rounds.map((round) => html`<th scope="col">Round ${round}</th>`)
    : info.standings.map(
        ({ name }, index) =>
          html`<th scope="col" title=${name}>${index + 1}<span class="visually-hidden">, ${name}</span></th>`,
      );
  const line = (/** @type {Standing} */ row) =>
    html`<tr key=${row.entrant} class=${classes(row.entrant === own && "yours", row.withdrawn && "withdrawn")}>
      <th scope="row" title=${row.name}><div><span class="quiet">${rowNumbers.get(row.entrant)} </span><${NumberedName} row=${row} /></div></th>
      ${swiss ? byRound(row) : byOpponent(row)}
      <td class="points">${pointsText(row.points)}</td>
    </tr>`;
  return html`<section class="list-section">
    <h2>Cross-table</h2>
    <div class=${classes("cross-table", info.format)} role="region" aria-label="Cross-table" tabindex="0"><table>
      <thead><tr><th scope="col">Entrant</th>${columns}<th scope="col">Points</th></tr></thead>
      <tbody>${rows.map(line)}</tbody>
    </table></div>
    <small class="quiet">${LEGENDS[info.format]} A dot is a game in play, and + and − a forfeit. Press one to see the game.</small>
    ${toggle}
  </section>`;
}

/**
 * The links are no tab stops, because there may be a thousand and the lists of games have them all.
 *
 * @param {Side} side
 * @param {string} opponent
 * @param {number} [own]
 */
function resultMark({ game, seat }, opponent, own) {
  const points = game.result?.points[seat];
  const forfeit = game.result?.forfeit;
  const outcome = points === undefined ? "playing" : points === 1 ? "won" : points === 0 ? "lost" : "drew";
  const mark = points === undefined ? "•" : forfeit ? (points > 0 ? "+" : "−") : pointsText(points);
  const words = `Round ${game.round}: ${outcome} against ${opponent}${forfeit ? " by forfeit" : ""}`;
  const path = gamePath(game, own);
  const shared = { key: game.round, class: `mark ${outcome}`, title: words, "aria-label": words };
  return path
    ? html`<a ...${shared} href=${path} tabindex="-1">${mark}</a>`
    : html`<span ...${shared} role="img">${mark}</span>`;
}
