import { html, useEffect } from "parlour";

/** @typedef {{x: number, y: number, shields: number, crashed: boolean}} Cycle */
/** @typedef {{tick: number, rows: string[], cycles: Cycle[]}} Grid */

const COLOURS = ["#56b4e9", "#e69f00", "#f0e442", "#cc79a7"];
const HEADINGS = ["left", "up", "down", "right"];
const COUNTDOWN_TICKS = 30;
const TICKS_PER_SECOND = 10;

/**
 * Outlines every cell that holds this character, as one SVG path.
 *
 * @param {string[]} rows
 * @param {string} wanted
 */
const outline = (rows, wanted) =>
  rows.flatMap((row, y) => [...row].map((cell, x) => (cell === wanted ? `M${x} ${y}h1v1h-1z` : ""))).join("");

/** @param {import("parlour").BoardProps<Grid>} props */
export function Board({ view, seat, mayMove, steer }) {
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const to = HEADINGS.find((heading) => event.key.toLowerCase() === `arrow${heading}`);
      if (to && mayMove && !(event.target instanceof HTMLInputElement)) {
        event.preventDefault();
        steer({ kind: "steer", to });
      }
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [mayMove, steer]);

  const size = view.rows.length;
  const wait = Math.ceil((COUNTDOWN_TICKS - view.tick) / TICKS_PER_SECOND);
  const own = seat === null ? undefined : view.cycles[seat];
  return html`<div>
    <svg viewBox="0 0 ${size} ${size}" width="100%" height="480" role="img" aria-label="The field">
      <rect width=${size} height=${size} fill="#14161c" />
      <path d=${outline(view.rows, "+")} fill="white" />
      ${view.cycles.map((_, each) => html`<path d=${outline(view.rows, `${each}`)} fill=${COLOURS[each]} />`)}
      ${own && html`<circle cx=${own.x + 0.5} cy=${own.y + 0.5} r="1" fill="none" stroke="white" stroke-width="0.2" />`}
    </svg>
    <p>${wait > 0 ? `Starting in ${wait}` : own && `Shields: ${own.shields}`}</p>
    ${
      own &&
      HEADINGS.map(
        (to) =>
          html`<button data-repeatable disabled=${!mayMove} onClick=${() => steer({ kind: "steer", to })}>${to}</button>`,
      )
    }
  </div>`;
}
