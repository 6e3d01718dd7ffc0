// Shows the game one step at a time, so that every card, trick and score is seen however fast the others play.
import { useEffect, useLayoutEffect, useMemo, useState } from "parlour";
import { sceneAt, stepsOf } from "./scene.js";

const CARD_MS = 300;
const FULL_TRICK_MS = 1200;
const TAKING_MS = 450;
const SCORE_MS = 6000;
/** A table that is further behind than this jumps to the present. In a replay, that tells a seek from a single move. */
const MOST_STEPS_BEHIND = { live: 14, replay: 3 };

/** @param {import("./scene.js").Scene} scene */
const leastTime = ({ scored, full, taken }) => (scored ? SCORE_MS : full ? FULL_TRICK_MS : taken ? TAKING_MS : CARD_MS);

/**
 * Gives the scene to draw. It is made from the newest view alone, so a reload or a missed update needs no special case.
 *
 * @param {import("./scene.js").Props} props
 * @returns {{scene: import("./scene.js").Scene, step: number, current: boolean, skip: () => void}} `current` says that
 *   the scene has caught up with the view, and `skip` makes it so
 */
export function usePacedScene({ view, update, seat, hold, replay }) {
  const { first, last } = stepsOf(view, Boolean(replay));
  const [reached, reach] = useState(last);
  const near = reached <= last && last - reached <= MOST_STEPS_BEHIND[replay ? "replay" : "live"];
  const step = near ? Math.max(first, reached) : last;
  const scene = sceneAt(view, seat, step);
  const current = step === last;
  const shown = useMemo(() => ({ at: performance.now(), seq: update.seq }), [step]);
  useEffect(() => {
    if (current) return reach(step);
    // Whoever steps through a replay has already looked for as long as they want at the step that they left.
    const left = replay && update.seq !== shown.seq ? 0 : shown.at + leastTime(scene) - performance.now();
    const timer = setTimeout(() => reach(step + 1), left);
    return () => clearTimeout(timer);
  }, [step, current, reached]);

  // In a live game the hold starts at once, because one set with the last update would come after the result was shown.
  const settled = current && Boolean(replay || update.result);
  useLayoutEffect(() => {
    hold(!settled);
    return () => hold(false);
  }, [settled]);
  return { scene, step, current, skip: () => reach(last) };
}
