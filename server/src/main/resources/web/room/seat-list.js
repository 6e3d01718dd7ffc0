// Shows who sits where in a waiting room of many seats, with the buttons that take a seat or give it to a bot.
import { classes, html } from "parlour";
import { nameAt } from "../parts/text.js";
import { kindOf } from "./seats.js";

/**
 * @typedef {object} Props
 * @property {import("parlour").Room} room
 * @property {number[]} [teams] by seat
 * @property {string} [level] of the bots that the viewer may add, if they may
 * @property {(seat: number) => unknown} sit
 * @property {import("./actions.js").Ask} ask
 */

/** @param {Props} props */
export function SeatList(props) {
  const { room, teams } = props;
  const distinct = [...new Set(teams ?? [undefined])];
  const group = (/** @type {number | undefined} */ team, /** @type {number} */ index) => {
    const seats = [...room.players.keys()].filter((seat) => teams?.[seat] === team);
    const own = seats.some((seat) => seat === room.seat);
    const name = teams ? `Team ${index + 1}` : "Seats";
    return html`<section key=${name} data-team=${teams && index} aria-label=${name}>
      ${teams && html`<h3>${name} ${room.seat !== undefined && html`<small class="quiet">${own ? "your team" : "opponents"}</small>`}</h3>`}
      <ul>${seats.map((seat) => html`<${Seat} key=${seat} ...${props} seat=${seat} />`)}</ul>
    </section>`;
  };
  return html`<div class="seat-list">${distinct.map(group)}</div>`;
}

/** @param {Props & {seat: number}} props */
function Seat({ room, seat, level, sit, ask }) {
  const player = room.players[seat];
  const notes = [
    seat === room.seat && "you",
    seat === room.creator && "host",
    kindOf(room, seat),
    player && !player.connected && "away",
  ].filter(Boolean);
  const button = (/** @type {string} */ text, /** @type {() => unknown} */ act) =>
    html`<button key=${text} class="button" aria-label=${`${text}, seat ${seat + 1}`} onClick=${act}>${text}</button>`;
  return html`<li class=${classes("plate", !player?.connected && "away")} data-seat=${seat}>
    <span class="who">
      ${player ? html`<bdi>${nameAt(room, seat)}</bdi><small>${notes.join(" · ")}</small>` : html`<span class="quiet">Free</span>`}
    </span>
    ${!player && button("Sit here", () => sit(seat))}
    ${!player && level && button("Add a bot", () => ask("seatBot", { seat, bot: level }))}
    ${player?.level && level && button("Remove", () => ask("seatBot", { seat }))}
  </li>`;
}
