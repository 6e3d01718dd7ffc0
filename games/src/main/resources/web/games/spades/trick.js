// Shows the cards of a trick, each in front of its player: the one on the table, and on demand the one before it.
import { classes, html } from "parlour";
import { Card } from "./card-face.js";
import { winnerText } from "./text.js";

/** @typedef {import("./text.js").Names} Names */

/** @param {{cards: import("./scene.js").Play[], winner?: number, names: Names}} props */
const Plays = ({ cards, winner, names }) =>
  cards.map(
    ({ seat, card }) =>
      html`<div key=${card} class=${classes("play", seat === winner && "winner")} data-place=${names.place(seat)}>
        <span class="visually-hidden">${names.who(seat)}:</span><${Card} card=${card} />
      </div>`,
  );

/** @param {{scene: import("./scene.js").Scene, names: Names}} props */
export function Trick({ scene: { trick, full, taken }, names }) {
  return html`<div class="trick" role="group" aria-label="The trick">
    <div class=${classes("plays", taken && "taken")} data-place=${taken && names.place(taken.winner)} aria-hidden=${Boolean(taken)}>
      <${Plays} cards=${taken?.cards ?? trick} winner=${(full ?? taken)?.winner} names=${names} />
    </div>
  </div>`;
}

/** @param {{trick: import("./scene.js").WonTrick, names: Names, close: () => void}} props */
export const LastTrick = ({ trick, names, close }) =>
  html`<section class="overlay last-trick" aria-label="The last trick">
    <header><h2>${winnerText(trick, names)}</h2><button class="button" onClick=${close}>Close</button></header>
    <div class="trick"><div class="plays"><${Plays} ...${trick} names=${names} /></div></div>
  </section>`;
