// Makes a double click or a double tap on any control of the page count once.
/** The usual double-click time of desktop systems. That of phones is shorter. */
const DOUBLE_CLICK_MS = 500;
/** How far the second press may stray from the first. */
const MOUSE_RADIUS_PX = 6;
const FINGER_RADIUS_PX = 24;
/** Someone who has pressed this lately may be about to press again. */
const RECENT_PRESS_MS = 2000;

let lastPress = -Infinity;

/**
 * After a press, an invisible element covers that spot for a moment. The second press therefore reaches neither the
 * control nor whatever has replaced it, while a press anywhere else works at once.
 *
 * A control that is meant to be pressed in quick succession has, or lies within, a `data-repeatable` attribute.
 */
export function ignoreDoubleClicks() {
  let radius = MOUSE_RADIUS_PX;
  const notePointer = (/** @type {PointerEvent} */ event) => {
    lastPress = performance.now();
    radius = event.pointerType === "mouse" ? MOUSE_RADIUS_PX : FINGER_RADIUS_PX;
  };
  const noteClick = (/** @type {MouseEvent} */ event) => {
    const target = /** @type {Element} */ (event.target);
    const { cursor } = getComputedStyle(target);
    const byPointer = event.detail > 0;
    const control = target.closest("button, a") || cursor === "pointer";
    const repeatable = target.closest('input, label, [data-repeatable]:not([data-repeatable="false"])');
    if (byPointer && control && !repeatable) cover(event, radius, cursor);
  };
  addEventListener("pointerdown", notePointer, { capture: true });
  addEventListener("click", noteClick, { capture: true });
}

/** Covers the whole page for that moment, when its controls move while the player is pressing them. */
export function ignorePressesUnderWay() {
  if (performance.now() - lastPress < RECENT_PRESS_MS) {
    cover({ clientX: 0, clientY: 0 }, Math.max(innerWidth, innerHeight), "default");
  }
}

/**
 * @param {Pick<MouseEvent, "clientX" | "clientY">} middle
 * @param {number} radius
 * @param {string} cursor
 */
function cover({ clientX, clientY }, radius, cursor) {
  const element = document.createElement("div");
  element.dataset.repeatable = "true";
  Object.assign(element.style, {
    position: "fixed",
    left: `${clientX - radius}px`,
    top: `${clientY - radius}px`,
    width: `${2 * radius}px`,
    height: `${2 * radius}px`,
    zIndex: "1000",
    cursor,
    // Otherwise a double tap would zoom the page, or flash.
    touchAction: "manipulation",
    webkitTapHighlightColor: "transparent",
  });
  // The focus stays where the first press put it.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  document.body.append(element);
  // The time counts from when the click has been handled. That can be slow: the first one opens the audio output.
  setTimeout(() => setTimeout(() => element.remove(), DOUBLE_CLICK_MS));
}
