// One side's waters, as a chart with its letters and numbers.
import { arrowKeys, classes, html, useEffect, useRef, useState } from "parlour";
import { cellName, letter, marked, upTo, whereabouts } from "./fleet.js";
import { Hull, Mark } from "./pictures.js";

/** @typedef {import("./fleet.js").Berth} Berth */

/** @type {Record<string, string>} */
const MEANINGS = { ".": "not fired on", M: "miss", H: "hit", X: "sunk", S: "ship" };

/** @param {{size: number, children: unknown}} props */
export const Chart = ({ size, children }) =>
  html`<div class="chart">
    <div class="numbers" aria-hidden="true">${upTo(size).map((column) => html`<span>${column + 1}</span>`)}</div>
    <div class="letters" aria-hidden="true">${upTo(size).map((row) => html`<span>${letter(row)}</span>`)}</div>
    <div class="water">${children}</div>
  </div>`;

/**
 * The style that puts a ship on its cells.
 *
 * @param {Berth} berth
 */
export const moored = ({ row, column, length, across }) => ({
  "--row": String(row),
  "--column": String(column),
  "--wide": String(across ? length : 1),
  "--tall": String(across ? 1 : length),
});

/**
 * @param {object} props
 * @param {string[]} props.rows
 * @param {Berth[]} props.ships
 * @param {Berth[]} props.wrecks
 * @param {import("./fleet.js").Shot} [props.latest] the last shot to land here
 * @param {(at: string) => void} [props.fire] for the waters that the player aims at
 */
export function Sea({ rows, ships, wrecks, latest, fire }) {
  const size = rows.length;
  const [aim, setAim] = useState("A1");
  const grid = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    // The button that began the battle is gone, and has taken the keyboard's place with it.
    if (document.activeElement === document.body) grid.current?.querySelector("button")?.focus({ preventScroll: true });
  }, []);

  const cell = (/** @type {string} */ at, /** @type {string} */ mark) => {
    const look = { "data-at": at, class: classes("cell", latest?.at === at && `latest ${latest.outcome}`) };
    const picture = html`<${Mark} mark=${mark} />`;
    if (!fire) return html`<span ...${look}>${picture}</span>`;
    return html`<button ...${look} aria-label=${`${at}, ${MEANINGS[mark]}`} aria-disabled=${mark !== "."}
      tabindex=${at === aim ? 0 : -1} onFocus=${() => setAim(at)} onClick=${() => fire(at)}>${picture}</button>`;
  };
  const hull = (/** @type {Berth} */ berth) =>
    html`<div key=${berth.name} class=${classes("ship", wrecks.includes(berth) && "wreck")} style=${moored(berth)}>
      <${Hull} ...${berth} />
    </div>`;
  const manner = fire
    ? { role: "group", "aria-label": "Target. Aim with the arrows, and fire with Enter.", onKeyDown: arrowKeys(size) }
    : { role: "img", "aria-label": described(rows, [...ships, ...wrecks]) };
  return html`<${Chart} size=${size}>
    ${[...ships, ...wrecks].map(hull)}
    <div class="cells" ref=${grid} ...${manner}>
      ${rows.flatMap((line, row) => [...line].map((mark, column) => cell(cellName(row, column), mark)))}
    </div>
  <//>`;
}

/** @type {(rows: string[], ships: Berth[]) => string} */
const described = (rows, ships) =>
  [
    ...ships.map(whereabouts),
    ...[..."HXM"].map((mark) => `${MEANINGS[mark]}: ${marked(rows, mark).join(", ") || "none"}`),
  ].join(". ");
