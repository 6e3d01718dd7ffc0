// The drawings. A cell is 40 units wide, and the colours are in the style sheet.
import { html } from "parlour";
import { upTo } from "./fleet.js";

/**
 * A sailing ship from above, with a mast between every two cells, so that fire does not hide them.
 *
 * @param {{length: number, across: boolean}} props
 */
export function ShipPicture({ length, across }) {
  const end = length * 40;
  const masts = upTo(length - 1).map((mast) => 36 + mast * 40);
  const each = (/** @type {(x: number) => string} */ part) => masts.map(part).join("");
  return html`<svg class="hull" viewBox=${across ? `0 0 ${end} 40` : `0 0 40 ${end}`} aria-hidden="true">
    <g transform=${across ? undefined : "matrix(0 1 1 0 0 0)"}>
      <path class="guns" d=${each((x) => `M${x - 11} 4v32M${x + 13} 5v30`)} />
      <path class="timber" d=${`M5 11Q14 7 28 7H${end - 38}Q${end - 16} 8 ${end - 7} 20Q${end - 16} 32 ${end - 38} 33H28Q14 33 5 29Q2 20 5 11Z`} />
      <path class="deck" d=${`M18 11H${end - 38}Q${end - 21} 12 ${end - 13} 20Q${end - 21} 28 ${end - 38} 29H18Z`} />
      <path class="planks" d=${`M18 15.5H${end - 22}M18 20H${end - 14}M18 24.5H${end - 22}`} />
      <path class="spar" d=${`M${end - 18} 20H${end - 1}`} />
      <path class="sail" d=${each((x) => `M${x} 2Q${x + 24} 20 ${x} 38Q${x + 5} 20 ${x} 2Z`)} />
      <path class="spar" d=${each((x) => `M${x} 2V38`)} />
      <path class="flag" d="M6 14h10v12H6Z" />
      <path class="device" d="M12 17.5a2.5 2.5 0 1 1 0 5l-1-1H8.5v-3H11Z" />
    </g>
  </svg>`;
}

/** @type {Record<string, () => unknown>} */
const MARKS = {
  M: () => html`<circle class="ripple" cx="20" cy="20" r="10" /><circle class="foam" cx="20" cy="20" r="4" />`,
  H: () =>
    html`<ellipse class="scorch" cx="20" cy="28" rx="14" ry="8" />
      <path class="flame" d="M21 3c1 9 10 12 10 21a11 10 0 0 1-22 0c0-4 2-7 4-10 1 3 2 4 3 4 0-6 1-11 5-15Z" />
      <path class="ember" d="M20 18c2 4 6 6 6 10a6 5 0 0 1-12 0c0-4 4-6 6-10Z" />`,
  X: () => html`<path class="cross" d="M14 14l12 12m0-12L14 26" />`,
};

/**
 * What a shot has left on a cell.
 *
 * @param {{mark: string}} props
 */
export const Mark = ({ mark }) =>
  mark in MARKS &&
  html`<svg class="mark" data-mark=${mark} viewBox="0 0 40 40" aria-hidden="true">${MARKS[mark]()}</svg>`;

/** Negril Point under the moon, with a sail rounding it. */
export const Horizon = () =>
  html`<svg class="horizon" viewBox="0 0 860 70" preserveAspectRatio="xMaxYMax slice" aria-hidden="true">
    <path class="stars" d="M40 18h0M130 40h0M215 12h0M330 22h0M420 9h0M505 35h0M570 14h0M640 30h0M790 10h0M835 22h0" />
    <circle class="moon" cx="700" cy="42" r="30" />
    <path d="M0 70V52q40-14 80 0t90 18ZM745 70q25-8 45-22t70-14v36Z" />
    <path d="M672 60h14l2 3h32l10-5-9 12h-44ZM692 24h1.5v40H692ZM708 30h1.5v34H708Z" />
    <path d="M684 43h16q3 8 0 16h-16q3-8 0-16ZM686 30h12q2 6 0 11h-12q2-5 0-11ZM703 37h12q3 11 0 22h-12q3-11 0-22ZM717 40l11 17h-10ZM693 24l9 2-9 2Z" />
    <path d="M815 42q3-12 0-22-8-1-14 5 3-9 12-8-4-5-10-4 8-4 13 3 5-8 14-4-8 0-11 5 9 0 12 8-7-6-13-5 3 11 0 22Z" />
  </svg>`;
