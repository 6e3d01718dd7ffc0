// The game's part of the web page: a Preact component, with no build step.
import { arrowKeys, html, useOneAtATime, useState } from "parlour";

/** @typedef {{rows: string[], lineLength: number, toMove: number, won: boolean}} View the JSON of Board.java */

/** The seats' names. */
export const sides = ["X", "O"];

/** Words for the endings in Rules.java. */
export const reasons = { full_line: "A line is complete", board_full: "The board is full" };

/**
 * Draws the game for a player, a watcher or a replay.
 *
 * @param {import("parlour").BoardProps<View>} props
 */
export function Board({ view, seat, mayMove, move }) {
  const send = useOneAtATime(move);
  // Tab stops at one cell, and the arrow keys reach the others.
  const [focused, setFocused] = useState(0);
  const size = view.rows.length;
  const cells = [...view.rows.join("")].map((symbol, index) => {
    const row = Math.floor(index / size);
    const column = index % size;
    const free = symbol === ".";
    const playable = mayMove && free;
    return html`<button
      data-symbol=${symbol}
      aria-label="Row ${row + 1}, column ${column + 1}: ${free ? "free" : symbol}"
      aria-disabled=${!playable}
      tabindex=${index === focused ? 0 : -1}
      onFocus=${() => setFocused(index)}
      onClick=${() => playable && send({ kind: "mark", row, column })}
    >
      ${free ? "" : symbol}
    </button>`;
  });
  return html`<div class="game-__id__" style="--size: ${size}">
    <div role="group" aria-label="The board" onKeyDown=${arrowKeys(size)}>${cells}</div>
    <p>${seat !== null && `You are ${sides[seat]}. `}A line of ${view.lineLength} wins.</p>
  </div>`;
}
