// Draws Life Duel's grid of cells.
import { arrowKeys, classes, html, useState } from "parlour";
import { COLUMNS, EMPTY, letter, nameOf } from "./move-selection.js";

/**
 * @typedef {object} CellBoardProps
 * @property {string[]} cells
 * @property {string[]} next
 * @property {import("./move-selection.js").MoveSelection | null} selection
 * @property {number[]} last the cells that the last move touched
 * @property {(seat: number) => string} whose
 * @property {(cell: number) => void} onPress
 */

/**
 * The board, on which each cell shows both what it is and what it is about to be.
 *
 * @param {CellBoardProps} props
 */
export function CellBoard({ cells, next, selection, last, whose, onPress }) {
  const [focused, setFocused] = useState(0);
  const square = (/** @type {string} */ now, /** @type {number} */ cell) => {
    const then = next[cell];
    const mark = selection?.at === cell ? selection.kind : selection?.sacrifice.includes(cell) && "sacrifice";
    const fate = now === then ? "lives" : then === EMPTY ? "dies" : "born";
    const owner = then === EMPTY ? now : then;
    const words = [
      nameOf(cell),
      now === EMPTY ? "empty" : whose(Number(now)),
      now !== then && (then === EMPTY ? "dies next" : `${whose(Number(then))} next`),
      mark && `chosen for the ${mark}`,
    ];
    return html`<button class=${classes(mark, last.includes(cell) && "last")} aria-label=${words.filter(Boolean).join(", ")}
      data-now=${now} data-next=${then} tabindex=${cell === focused ? 0 : -1}
      onFocus=${() => setFocused(cell)} onClick=${() => onPress(cell)}>
      ${owner !== EMPTY && html`<i class=${`cell seat-${owner} ${fate}`} />`}
    </button>`;
  };
  const ruler = (
    /** @type {string} */ way,
    /** @type {number} */ length,
    /** @type {(at: number) => unknown} */ text,
  ) =>
    html`<div class=${`ruler ${way}`} aria-hidden="true">
      ${Array.from({ length }, (_, at) => html`<span>${text(at)}</span>`)}
    </div>`;
  return html`<div class="scroller">
    <div class="grid">
      ${ruler("across", COLUMNS, letter)}${ruler("down", cells.length / COLUMNS, (y) => y + 1)}
      <div class="cells" data-repeatable role="group" aria-label="Board. The arrow keys move over it." onKeyDown=${arrowKeys(COLUMNS)}>
        ${cells.map(square)}
      </div>
    </div>
  </div>`;
}
