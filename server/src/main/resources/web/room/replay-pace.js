// Moves a replay on while it plays: a step at a time, or in a real-time game at a multiple of its true speed.
import { useEffect } from "parlour";

const USUAL_STEP_MS = 1000;
/** A longer gap between two of the display's frames, as in a hidden tab, is not caught up with. */
const LONGEST_GAP_MS = 250;

const STEP_SPEEDS = [
  [0.4, "Slow"],
  [1, "Steady"],
  [10 / 3, "Fast"],
];
const TRUE_SPEEDS = [0.5, 1, 2, 4].map((rate) => [rate, `${rate}×`]);

/** @param {import("parlour").GameInfo} game gives the multiples of the usual speed that are on offer, with their names */
export const speedsOf = (game) => (game.realTime ? TRUE_SPEEDS : STEP_SPEEDS);

/**
 * @param {object} pace
 * @param {number} pace.rate the multiple of the usual speed, or 0 while the replay stands
 * @param {number} [pace.at] the step that is shown
 * @param {number} [pace.ticksPerSecond] in a real-time game, each of whose frames is a tick
 * @param {(steps: number) => void} pace.advance
 */
export function usePace({ rate, at, ticksPerSecond, advance }) {
  useEffect(() => {
    const timer = rate > 0 && !ticksPerSecond ? setTimeout(() => advance(1), USUAL_STEP_MS / rate) : undefined;
    return () => clearTimeout(timer);
  }, [rate, at, ticksPerSecond]);
  useEffect(() => {
    if (!rate || !ticksPerSecond) return undefined;
    let last = performance.now();
    let owed = 0;
    const onFrame = () => {
      const now = performance.now();
      owed += (Math.min(LONGEST_GAP_MS, now - last) / 1000) * ticksPerSecond * rate;
      last = now;
      if (owed >= 1) advance(Math.floor(owed));
      owed %= 1;
      request = requestAnimationFrame(onFrame);
    };
    let request = requestAnimationFrame(onFrame);
    return () => cancelAnimationFrame(request);
  }, [rate, ticksPerSecond]);
}
