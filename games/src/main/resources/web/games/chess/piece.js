// Draws a chess piece as SVG.
import { html } from "parlour";
import { kindOf, sideOf } from "./position.js";
import { SHAPES } from "./piece-shapes.js";

/** @param {{piece: string}} props a letter of FEN */
export function Piece({ piece }) {
  const { parts, cuts } = SHAPES[kindOf(piece)];
  return html`<svg class=${`piece side-${sideOf(piece)}`} viewBox="0 0 100 100" aria-hidden="true">
    ${parts.map((part) => html`<path d=${part} />`)} ${cuts && html`<path class="cuts" d=${cuts} />`}
  </svg>`;
}

/** The gradients that shade the pieces. The style sheet refers to them by id. */
export const PieceGradients = () =>
  html`<svg class="visually-hidden" aria-hidden="true">
    <linearGradient id="chess-boxwood">
      <stop offset="0.35" stop-color="#fffdf6" /><stop offset="1" stop-color="#e2cd9f" />
    </linearGradient>
    <linearGradient id="chess-ebony">
      <stop stop-color="#3b4440" /><stop offset="0.28" stop-color="#56605b" /><stop offset="0.8" stop-color="#222926" />
    </linearGradient>
  </svg>`;
