// Provides the hook that says whether an element is on the screen.
import { useEffect, useState } from "parlour";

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
