// Tells how long to stay in a room whose board is still revealing the result, before going on to the next game.
import { useLayoutEffect } from "parlour";

const LONGEST_REVEAL_MS = 5000;
const READING_MS = 2500;

let stayUntil = 0;

/** @param {boolean} revealing the game is over, and its board has yet to show that */
export function useRevealTime(revealing) {
  useLayoutEffect(() => {
    if (revealing) stayUntil = performance.now() + LONGEST_REVEAL_MS + READING_MS;
  }, [revealing]);
}

export const millisToStay = () => Math.max(0, stayUntil - performance.now());
