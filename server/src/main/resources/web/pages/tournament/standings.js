// Shows the table of places and points.
import { classes, html, useState } from "parlour";
import { pointsText } from "../../parts/tournament-text.js";
import { guestMark, playerPath } from "../listings.js";
import { Scoring, tieBreak } from "./tie-breaks.js";

/** @import { Tournament } from "parlour-client/protocol.js" */
/** @import { Standing } from "./text.js" */

const ROWS_AT_FIRST = 32;

/**
 * Cuts a long table down to its top and the viewer's own row, until all of it is asked for.
 *
 * @param {Standing[]} standings
 * @param {number} [own] the viewer's number as an entrant
 */
export function useTopRows(standings, own) {
  const [all, setAll] = useState(false);
  const rows = standings.filter(({ entrant }, index) => all || index < ROWS_AT_FIRST || entrant === own);
  const toggle =
    standings.length > ROWS_AT_FIRST &&
    html`<button class="button" onClick=${() => setAll(!all)}>
      ${all ? `Show the first ${ROWS_AT_FIRST}` : `Show all ${standings.length}`}
    </button>`;
  return { rows, toggle };
}

/**
 * Shows a name that may be cut short, but never in the number that tells namesakes apart.
 *
 * @param {{row: Standing}} props
 */
export function NumberedName({ row: { name, entrant } }) {
  const number = ` #${entrant}`;
  if (!name.endsWith(number)) return html`<span class="entrant-name"><bdi>${name}</bdi></span>`;
  return html`<span class="entrant-name"><bdi>${name.slice(0, -number.length)}</bdi><span>${number}</span></span>`;
}

/** @param {{row: Standing, own?: number}} props */
export function EntrantName({ row, own }) {
  const name = html`<${NumberedName} row=${row} />`;
  const tags = [row.entrant === own && "You", row.bot && !row.level && "Bot", row.withdrawn && "Withdrew"];
  return html`${row.guest || row.level ? name : html`<a href=${playerPath(row.profile ?? row.name)}>${name}</a>`}
    <small class="quiet guest">${guestMark(row)}</small>
    ${tags.map((tag) => tag && html`${" "}<span class="tag">${tag}</span>`)}`;
}

/** @param {{info: Tournament, own?: number}} props */
export function Standings({ info, own }) {
  const { rows, toggle } = useTopRows(info.standings, own);
  return html`<section class="list-section">
    <h2>${info.status === "over" && !info.cancelled ? "Final standings" : "Standings"}</h2>
    <${StandingsTable} info=${info} rows=${rows} own=${own} />
    ${toggle}
    <${Scoring} info=${info} />
  </section>`;
}

/** @param {{info: Tournament, rows: Standing[], own?: number}} props */
export function StandingsTable({ info, rows, own }) {
  const heading = (/** @type {string} */ short, /** @type {string} */ title, kind = "") =>
    html`<th scope="col" class=${kind} title=${title}>
      <span aria-hidden="true">${short}</span><span class="visually-hidden">${title}</span>
    </th>`;
  const line = (/** @type {Standing} */ row) =>
    html`<tr key=${row.entrant} class=${classes(row.entrant === own && "yours", row.withdrawn && "withdrawn")}>
      <td><span class="place" data-rank=${row.points > 0 ? row.place : undefined}>${row.place}</span></td>
      <th scope="row"><${EntrantName} row=${row} own=${own} /></th>
      <td class="points">${pointsText(row.points)}</td>
      <td class="played">${row.played}</td>
      <td class="record">${row.wins}–${row.draws}–${row.losses}</td>
      ${row.tieBreaks.map((value) => html`<td class="tie-break">${value}</td>`)}
    </tr>`;
  return html`<div class="ranking tournament-standings"><table aria-label="Standings">
    <thead><tr>
      ${heading("#", "Place")}
      <th scope="col">Entrant</th>
      ${heading("Pts", "Points")}
      ${heading("Games", "Games played", "played")}
      ${heading("W–D–L", "Wins, draws and losses", "record")}
      ${info.tieBreaks.map(tieBreak).map(({ short, title }) => heading(short, title, "tie-break"))}
    </tr></thead>
    <tbody>${rows.map(line)}</tbody>
  </table></div>`;
}
