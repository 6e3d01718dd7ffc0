// Shows a tournament on one screen in large type, for a room to read with nobody at the keyboard.
import { html, useEffect, useState } from "parlour";
import { StartButton } from "./controls.js";
import { Ending, Heading } from "./heading.js";
import { Address, Entrants } from "./invitation.js";
import { LiveBoard, useShownGame } from "./live-board.js";
import { StandingsTable } from "./standings.js";

/** @import { Tournament } from "parlour-client/protocol.js" */

const ROWS = 12;
const ROWS_UNDER_THE_WINNER = 8;
const PAGE_MS = 8000;
const NEWEST_ENTRANTS = 40;

/** @param {import("./controls.js").Props} props */
export function Projector({ live, info }) {
  const shown = useShownGame(info, live.entrant);
  const newest = info.standings.slice(-NEWEST_ENTRANTS).reverse();
  return html`<${Heading} info=${info}><a class="button" href=${`/t/${info.code}`}>Back</a><//>
    <${Ending} info=${info} />
    ${
      info.status === "open" &&
      html`<${Address} info=${info} />
        <${Entrants} info=${info} rows=${newest} />
        ${live.creator && html`<${StartButton} live=${live} info=${info} />`}`
    }
    ${
      info.status === "playing" &&
      html`<div class="side-by-side"><${PagedStandings} info=${info} size=${ROWS} /><${LiveBoard} info=${info} shown=${shown} /></div>`
    }
    ${info.status === "over" && info.round > 0 && html`<${PagedStandings} info=${info} size=${ROWS_UNDER_THE_WINNER} />`}`;
}

/** @param {{info: Tournament, size: number}} props */
function PagedStandings({ info, size }) {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  const { length } = info.standings;
  const from = (turns % Math.ceil(length / size)) * size;
  const rows = info.standings.slice(from, from + size);
  return html`<div class="paged-standings" data-few=${length <= size / 2}>
    <${StandingsTable} info=${info} rows=${rows} />
    ${length > size && html`<small class="quiet">${from + 1} to ${from + rows.length} of ${length}</small>`}
  </div>`;
}
