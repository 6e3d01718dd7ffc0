// Draws a playing card, 100 units wide and 140 high. The style sheet picks the large-print face for a small card.
import { html } from "parlour";
import { cardName } from "./cards.js";

/** Each suit's outline, in a square of 20 units around the origin. @type {Record<string, string>} */
const SUIT_SHAPES = {
  S: "M0-10C3-5 9-2 9 3a4.3 4.3 0 0 1-7.8 2.2Q1.5 8.5 4 10h-8q2.5-1.5 2.8-4.8A4.3 4.3 0 0 1-9 3C-9-2-3-5 0-10z",
  H: "M0 10C-3 5-9.5 1-9.5-4A4.9 4.9 0 0 1 0-5.5 4.9 4.9 0 0 1 9.5-4C9.5 1 3 5 0 10z",
  D: "M0-10.5Q3.5-4.5 8 0 3.5 4.5 0 10.5-3.5 4.5-8 0-3.5-4.5 0-10.5z",
  C: "M-1-1.6a4.3 4.3 0 1 1 2 0L.8 1.2l1-.4a4.3 4.3 0 1 1-.3 3L.8 3Q1 8 3.5 10h-7Q-1 8-.8 3l-.7.8a4.3 4.3 0 1 1-.3-3l1 .4z",
};

/** The heights of the pips in each of the two outer columns, and then in the middle one. @type {Record<string, number[][]>} */
const PIP_ROWS = {
  2: [[], [34, 106]],
  3: [[], [34, 70, 106]],
  4: [[34, 106], []],
  5: [[34, 106], [70]],
  6: [[34, 70, 106], []],
  7: [[34, 70, 106], [52]],
  8: [
    [34, 70, 106],
    [52, 88],
  ],
  9: [[28, 56, 84, 112], [70]],
  T: [
    [28, 56, 84, 112],
    [42, 98],
  ],
};

/** What tells the court cards apart: the hair behind the face, and the hat. @type {Record<string, {hair: string, hat: string}>} */
const COURT = {
  J: { hair: "M39 33h22v13H39z", hat: "M37 35q0-11 14-10l13-8q1 6-4 10 4 3 3 8z" },
  Q: { hair: "M40 33h20l6 23H34z", hat: "M40 35l-2-10 7 4 5-10 5 10 7-4-2 10z" },
  K: { hair: "M39 33h22v14L50 62 39 47z", hat: "M39 35l-3-16 7 6 3-8 4 7 4-7 3 8 7-6-3 16z" },
};

const UPSIDE_DOWN = "rotate(180 50 70)";

/** @type {(suit: string, x: number, y: number, scale: number, turn?: number) => unknown} */
const pip = (suit, x, y, scale, turn = 0) =>
  html`<path d=${SUIT_SHAPES[suit]} transform=${`translate(${x} ${y}) scale(${scale}) rotate(${turn})`} />`;

/** @type {(rank: string, x: number, y: number, size: number, tenWidth: number) => unknown} */
const index = (rank, x, y, size, tenWidth) =>
  rank === "T"
    ? html`<text x=${x} y=${y} font-size=${size} textLength=${tenWidth} lengthAdjust="spacingAndGlyphs">10</text>`
    : html`<text x=${x} y=${y} font-size=${size}>${rank}</text>`;

/** @param {string} card */
function centre([rank, suit]) {
  if (rank === "A") return pip(suit, 50, 70, suit === "S" ? 2.7 : 2.2);
  if (rank in COURT) {
    const figure = html`
      <path d="M29 70q0-15 14-17h14q14 2 14 17z" />
      <path class="gold" d="M41 53l9 17 9-17z" />
      <path class="hair" d=${COURT[rank].hair} />
      <ellipse class="skin" cx="50" cy="41" rx="8" ry="10" />
      <path class="features" d="M46.5 40v1m7-1v1m-6 4.5q2.5 1.5 5 0" />
      <path class=${rank === "J" ? "" : "gold"} d=${COURT[rank].hat} />`;
    return html`<rect class="frame" x="29" y="12" width="42" height="116" rx="4" />
      ${figure}<g transform=${UPSIDE_DOWN}>${figure}</g>`;
  }
  const [outer, middle] = PIP_ROWS[rank];
  const column = (/** @type {number} */ x, /** @type {number[]} */ rows) =>
    rows.map((y) => pip(suit, x, y, outer.length > 0 ? 0.9 : 1.2, y > 70 ? 180 : 0));
  return [column(38, outer), column(50, middle), column(62, outer)];
}

/** @param {{card: string}} props */
export function Card({ card }) {
  const [rank, suit] = card;
  const corner = [index(rank, 15.5, 28, 26, 24), pip(suit, 15.5, 43, 0.95)];
  return html`<span class="playing-card" data-suit=${suit} role="img" aria-label=${cardName(card)}>
    <svg viewBox="0 0 100 140" aria-hidden="true">
      <rect class="paper" x="0.5" y="0.5" width="99" height="139" rx="9" />
      <g class="full-face">${corner}<g transform=${UPSIDE_DOWN}>${corner}</g>${centre(card)}</g>
      <g class="large-print">${index(rank, 50, 60, 62, 70)}${pip(suit, 50, 100, 2.7)}</g>
    </svg>
  </span>`;
}
