// Holds the board after the player's own move, so that a quick reply does not hide it.
import { useEffect, useState } from "parlour";

const PAUSE_MS = 1500;

/** @typedef {{cells: string[], move: import("../life-duel.js").Played}} Outcome a move, and the board that it leads to */

/**
 * Keeps the board that a player's move led to on the screen for a moment, however soon the reply comes.
 *
 * @param {number | undefined} turn how many moves of the player's the server has taken
 * @returns {{outcome: Outcome | null, expect: (outcome: Outcome) => void, end: () => void}} `expect` is for a move that
 *   is being sent, whose outcome is given only once the server has taken it
 */
export function usePause(turn) {
  const [sent, setSent] = useState(/** @type {{turn: number, outcome: Outcome} | null} */ (null));
  const outcome = sent && turn === sent.turn + 1 ? sent.outcome : null;
  const end = () => setSent(null);
  useEffect(() => {
    if (!outcome) return undefined;
    const timer = setTimeout(() => setSent((now) => (now?.outcome === outcome ? null : now)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [outcome]);
  return { outcome, expect: (coming) => setSent({ turn: turn ?? 0, outcome: coming }), end };
}
