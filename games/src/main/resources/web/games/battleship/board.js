// Draws one seat's board, with its ships, its shots and its row and column labels.
import { arrowKeys, classes, html, useEffect, useRef, useState } from "parlour";
import { cellName, letter, marked, upTo, describePlacement } from "./fleet.js";
import { ShipPicture, Mark } from "./pictures.js";

/** @typedef {import("./fleet.js").Placement} Placement */

/** @type {Record<string, string>} */
const MEANINGS = { ".": "not fired on", M: "miss", H: "hit", X: "sunk", S: "ship" };

/** @param {{size: number, children: unknown}} props */
export const LabelledGrid = ({ size, children }) =>
  html`<div class="labelled-grid">
    <div class="numbers" aria-hidden="true">${upTo(size).map((column) => html`<span>${column + 1}</span>`)}</div>
    <div class="letters" aria-hidden="true">${upTo(size).map((row) => html`<span>${letter(row)}</span>`)}</div>
    <div class="water">${children}</div>
  </div>`;

/**
 * The style that puts a ship on its cells.
 *
 * @param {Placement} placement
 */
export const placementStyle = ({ row, column, length, across }) => ({
  "--row": String(row),
  "--column": String(column),
  "--wide": String(across ? length : 1),
  "--tall": String(across ? 1 : length),
});

/**
 * @param {object} props
 * @param {string[]} props.rows
 * @param {Placement[]} props.ships
 * @param {Placement[]} props.sunk
 * @param {import("./fleet.js").Shot} [props.latest] the last shot to land here
 * @param {string} [props.queued] the cell that the player will fire at when their turn comes
 * @param {(at: string) => void} [props.fire] given only for the board that the player fires at
 */
export function FleetBoard({ rows, ships, sunk, latest, queued, fire }) {
  const size = rows.length;
  const [aim, setAim] = useState("A1");
  const grid = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    // The button that began the battle had the focus and is gone, so the target takes the focus.
    if (document.activeElement === document.body) grid.current?.querySelector("button")?.focus({ preventScroll: true });
  }, []);

  const cell = (/** @type {string} */ at, /** @type {string} */ mark) => {
    const look = {
      "data-at": at,
      class: classes("cell", latest?.at === at && `latest ${latest.outcome}`, at === queued && "queued"),
    };
    const picture = html`<${Mark} mark=${mark} />`;
    if (!fire) return html`<span ...${look}>${picture}</span>`;
    return html`<button ...${look} aria-label=${`${at}, ${at === queued ? "your next shot" : MEANINGS[mark]}`} aria-disabled=${mark !== "."}
      tabindex=${at === aim ? 0 : -1} onFocus=${() => setAim(at)} onClick=${() => fire(at)}>${picture}</button>`;
  };
  const shipPicture = (/** @type {Placement} */ placement) =>
    html`<div key=${placement.name} class=${classes("ship", sunk.includes(placement) && "wreck")} style=${placementStyle(placement)}>
      <${ShipPicture} ...${placement} />
    </div>`;
  const accessibility = fire
    ? { role: "group", "aria-label": "Target. Aim with the arrows, and fire with Enter.", onKeyDown: arrowKeys(size) }
    : { role: "img", "aria-label": describeBoard(rows, [...ships, ...sunk]) };
  return html`<${LabelledGrid} size=${size}>
    ${[...ships, ...sunk].map(shipPicture)}
    <div class="cells" ref=${grid} ...${accessibility}>
      ${rows.flatMap((line, row) => [...line].map((mark, column) => cell(cellName(row, column), mark)))}
    </div>
  <//>`;
}

/** @type {(rows: string[], ships: Placement[]) => string} */
const describeBoard = (rows, ships) =>
  [
    ...ships.map(describePlacement),
    ...[..."HXM"].map((mark) => `${MEANINGS[mark]}: ${marked(rows, mark).join(", ") || "none"}`),
  ].join(". ");
