// Gives each seat a colour of the Okabe-Ito palette, and a mark that tells it apart with no colour at all.
import { html } from "parlour";

const DARK = "#111111";
const LIGHT = "#ffffff";

/** A mark is an SVG path in the square from -1 to 1. */
export const LOOKS = [
  { name: "orange", colour: "#e69f00", ink: DARK, shape: "dots", mark: "M-.8 0a.8.8 0 1 0 1.6 0 .8.8 0 1 0-1.6 0" },
  { name: "blue", colour: "#0072b2", ink: LIGHT, shape: "squares", mark: "M-.7-.7h1.4v1.4h-1.4z" },
  { name: "green", colour: "#009e73", ink: LIGHT, shape: "triangles", mark: "M0-1 1 .8H-1z" },
  { name: "yellow", colour: "#f0e442", ink: DARK, shape: "diamonds", mark: "M0-1 1 0 0 1-1 0z" },
  { name: "pink", colour: "#cc79a7", ink: DARK, shape: "crosses", mark: "M-.3-1h.6v.7H1v.6H.3V1h-.6V.3H-1v-.6h.7z" },
  { name: "sky blue", colour: "#56b4e9", ink: DARK, shape: "slashes", mark: "M.5-1 1-.5-.5 1-1 .5z" },
  { name: "red", colour: "#d55e00", ink: LIGHT, shape: "hourglasses", mark: "M-.9-.9H.9L-.9.9H.9z" },
  { name: "black", colour: "#000000", ink: LIGHT, shape: "frames", mark: "M-.9-.9H.9V.9H-.9zM-.4-.4v.8h.8v-.8z" },
];

/** @param {{seat: number}} props */
export function SeatMark({ seat }) {
  const { name, colour, ink, shape, mark } = LOOKS[seat];
  return html`<svg class="snake-mark" viewBox="-2 -2 4 4" role="img" aria-label=${`${name} with ${shape}`}>
    <rect x="-1.9" y="-1.9" width="3.8" height="3.8" rx="1.2" fill=${colour} /><path d=${mark} fill=${ink} />
  </svg>`;
}
