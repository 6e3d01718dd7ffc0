// Shows each side's score, bags and contract above the table, and the score sheet of the finished hands.
import { classes, html, useLayoutEffect, useRef } from "parlour";
import { bidText, counted } from "./text.js";
import TEXT from "./text.json" with { type: "json" };

/** @typedef {{scene: import("./scene.js").Scene, names: import("./text.js").Names}} Props */

/** @param {number} team */
const seatsOf = (team) => [team, team + 2];

/** @param {Props & {target: number}} props */
export const ScoreBar = ({ scene, names, target }) =>
  html`<div class="score-bar">
    ${names.teams.map(
      (team) =>
        html`<div class="side" data-team=${team}>
          <bdi>${names.team(team)}</bdi>
          <span><b>${scene.scores[team]}</b><small> / ${target}</small></span>
          <small>${contractText(scene, team)}</small>
          <small>${counted(scene.bags[team], "bag")}</small>
        </div>`,
    )}
  </div>`;

/**
 * Says how far a side is with its contract. The tricks of a player who bid nil do not count towards it.
 *
 * @param {import("./scene.js").Scene} scene
 * @param {number} team
 */
function contractText({ bids, tricks }, team) {
  if (seatsOf(team).some((seat) => bids[seat] === null)) return "Bidding";
  const bidders = seatsOf(team).filter((seat) => bids[seat] !== 0);
  const sum = (/** @type {(number | null)[]} */ counts) => bidders.reduce((all, seat) => all + (counts[seat] ?? 0), 0);
  if (bidders.length === 0) return "Two nils";
  return `Took ${sum(tricks)} of ${sum(bids)}${bidders.length === 1 ? ", nil" : ""}`;
}

/** @param {Props & {close: (() => void) | false}} props `close` is false where nothing lies under the sheet */
export function ScoreSheet({ scene: { sheet, scores, scored }, names, close }) {
  const rows = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => rows.current?.scrollTo(0, rows.current.scrollHeight), [sheet.length]);
  const cells = (/** @type {import("./scene.js").SheetRow} */ row, /** @type {number} */ team) =>
    html`<td class="first">${seatsOf(team)
      .map((seat) => bidText(row.bids[seat]))
      .join("+")}</td>
      <td>${seatsOf(team)
        .map((seat) => row.tricks[seat])
        .join("+")}</td>
      <td>${row.bags[team]}</td>
      <td class=${classes("points", row.points[team] < 0 && "lost")}>${row.points[team]}</td>`;
  return html`<section class="overlay score-sheet" aria-label="Score sheet">
    <header>
      <h2>${scored ? `After hand ${sheet.length}` : "Score sheet"}</h2>
      ${close && html`<button class="button" onClick=${close}>${scored ? "Continue" : "Close"}</button>`}
    </header>
    <div class="rows" ref=${rows} tabindex="0">
      <table>
        <thead>
          <tr><td />${names.teams.map((team) => html`<th colspan="4" class="first" data-team=${team}><bdi>${names.team(team)}</bdi></th>`)}</tr>
          <tr>
            <th><span class="visually-hidden">Hand</span></th>
            ${names.teams.map(() => html`<th class="first">Bid</th><th>Took</th><th>Bags</th><th>Score</th>`)}
          </tr>
        </thead>
        <tbody>
          ${sheet.map((row, index) => html`<tr><th scope="row">${index + 1}</th>${names.teams.map((team) => cells(row, team))}</tr>`)}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row"><span class="visually-hidden">Total</span></th>
            ${names.teams.map((team) => html`<td colspan="4" class="first">${scores[team]}</td>`)}
          </tr>
        </tfoot>
      </table>
    </div>
    <small class="quiet">${TEXT.bags}</small>
  </section>`;
}
