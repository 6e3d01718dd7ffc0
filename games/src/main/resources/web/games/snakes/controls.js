// Reads directions from the keys and from swipes.

/** @typedef {import("./field.js").Direction} Direction */

/** Letters go by their place on the keyboard, so that they form a cross in every layout. @type {Record<string, Direction>} */
const KEYS = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  KeyW: "up",
  KeyS: "down",
  KeyA: "left",
  KeyD: "right",
};
const SWIPE_PX = 16;

/**
 * Listens for keys anywhere but in a field for text, and for swipes on an element. A finger may go on to its next swipe
 * without lifting.
 *
 * @param {HTMLElement} surface
 * @param {(direction: Direction) => void} turn
 * @returns {() => void} stops listening
 */
export function listenForTurns(surface, turn) {
  const listening = new AbortController();
  const { signal } = listening;
  /** @type {{from: PointerEvent, last?: Direction} | null} */
  let swipe = null;

  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const direction = KEYS[event.key] ?? KEYS[event.code];
    const typing = /** @type {Element} */ (event.target).matches("input, textarea, select");
    if (!direction || typing || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat) turn(direction);
  };
  const onDown = (/** @type {PointerEvent} */ event) => {
    swipe = { from: event };
    surface.setPointerCapture(event.pointerId);
  };
  const onMove = (/** @type {PointerEvent} */ event) => {
    if (swipe?.from.pointerId !== event.pointerId) return;
    const [dx, dy] = [event.clientX - swipe.from.clientX, event.clientY - swipe.from.clientY];
    if (Math.hypot(dx, dy) < SWIPE_PX) return;
    const direction = Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "right" : "left") : dy > 0 ? "down" : "up";
    if (direction !== swipe.last) turn(direction);
    swipe = { from: event, last: direction };
  };
  const onEnd = (/** @type {PointerEvent} */ event) => {
    if (swipe?.from.pointerId === event.pointerId) swipe = null;
  };

  addEventListener("keydown", onKey, { signal });
  surface.addEventListener("pointerdown", onDown, { signal });
  surface.addEventListener("pointermove", onMove, { signal });
  surface.addEventListener("lostpointercapture", onEnd, { signal });
  return () => listening.abort();
}
