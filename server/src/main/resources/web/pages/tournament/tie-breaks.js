// Names and explains the tie-breaks.
import { html } from "parlour";

/** By the names that the server gives them. @type {Record<string, {short: string, about: string}>} */
const TIE_BREAKS = {
  "Direct encounter": { short: "DE", about: "The points scored against those on equal points." },
  Buchholz: { short: "BH", about: "The sum of the opponents' points." },
  "Sonneborn-Berger": {
    short: "SB",
    about: "The points of each opponent beaten, and half those of each opponent drawn with.",
  },
  Wins: { short: "Wins", about: "The number of games won." },
};

/** @param {string} title */
export const tieBreak = (title) => ({ title, ...(TIE_BREAKS[title] ?? { short: title, about: "" }) });

/** @param {{info: import("parlour-client/protocol.js").Tournament}} props */
export const Scoring = ({ info }) =>
  html`<details class="scoring">
    <summary>Points and tie-breaks</summary>
    <p>
      A win is 1 point and a draw ½. Whoever does not come to a game loses it.
      ${info.format === "swiss" && " In an odd field one entrant has a bye each round, which is worth 1 point."}
      ${" "}Equal points are decided in this order, and entrants who are still equal share a place.
    </p>
    <ol>
      ${info.tieBreaks.map(tieBreak).map(({ title, short, about }) => html`<li><b>${title}</b>${short !== title && ` (${short})`}. ${about}</li>`)}
    </ol>
    ${info.format === "swiss" && html`<p>In these sums a bye or a forfeit counts as a game against someone with the entrant's own points.</p>`}
  </details>`;
