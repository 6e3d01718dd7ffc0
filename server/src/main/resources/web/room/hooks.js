// Provides the hooks for running clocks and for whether an element is on the screen.
import { useEffect, useState } from "parlour";

const TICK_MS = 200;

/**
 * Redraws a component several times a second, and gives the time by `performance.now`.
 *
 * @param {boolean} running
 */
export function useNow(running) {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = running ? setInterval(() => redraw({}), TICK_MS) : undefined;
    return () => clearInterval(timer);
  }, [running]);
  return performance.now();
}

/**
 * Says whether nearly all of an element is on the screen, which is undefined until the browser has looked.
 *
 * @param {boolean} laidOut false while content that will move the element is still loading
 * @returns {[boolean | undefined, (element: Element | null) => void]} the answer, and the `ref` to give the element
 */
export function useInView(laidOut) {
  const [element, setElement] = useState(/** @type {Element | null} */ (null));
  const [inView, setInView] = useState(/** @type {boolean | undefined} */ (undefined));
  useEffect(() => {
    const threshold = 0.9;
    const observer = new IntersectionObserver(
      (changes) => changes.forEach((change) => setInView(change.intersectionRatio >= threshold)),
      { threshold },
    );
    if (element && laidOut) observer.observe(element);
    return () => observer.disconnect();
  }, [element, laidOut]);
  return [inView, setElement];
}
