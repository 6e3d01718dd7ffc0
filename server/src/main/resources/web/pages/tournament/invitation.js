// Shows a tournament before its start: how to enter, and who has.
import { classes, html } from "parlour";
import { EntrantName } from "./standings.js";
import { FORMATS, counted } from "./text.js";

/** @import { Tournament } from "parlour-client/protocol.js" */

/** @param {{info: Tournament}} props */
export function Address({ info }) {
  const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  return html`<div class="address">
    <p class="quiet">To enter, go to</p>
    <p class="to-type"><span>${location.host}/t/</span><b class="code">${info.code}</b></p>
    ${local && html`<small class="quiet">Only this computer can use this address. To share it, open the page by the server's name on the network.</small>`}
  </div>`;
}

/** @param {{info: Tournament, own?: number, rows?: Tournament["standings"]}} props */
export function Entrants({ info, own, rows = info.standings }) {
  const { length } = info.standings;
  const { about, fewest, most } = FORMATS[info.format];
  return html`<section class="list-section entrants">
    <header>
      <h2>${length === 0 ? "Nobody has entered" : counted(length, "entrant")}</h2>
      <small class="quiet">${about} For ${fewest} to ${most}.</small>
    </header>
    <ol>
      ${rows.map(
        (row) =>
          html`<li key=${row.entrant} class=${classes(row.entrant === own && "yours")}><${EntrantName} row=${row} own=${own} /></li>`,
      )}
    </ol>
  </section>`;
}
