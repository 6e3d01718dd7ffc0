// Drawing, panning and zooming with a mouse, a stylus or fingers.
import { useRef } from "parlour";
import { line } from "./cells.js";

/** @typedef {import("./cells.js").Point} Point */
/** @typedef {{start: Point, since: number, byFinger: boolean, last: Point, alive: boolean, onLife: boolean, dragged: boolean}} Drawing */

/** How far a finger may slip, in pixels, and still have tapped. */
const SLIP = 6;
/** A finger that rests this long before it moves up or down draws. A quicker one scrolls the page. */
const HOLD_MS = 300;
const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];

/** @param {MouseEvent} event */
const place = (event) => ({ x: event.offsetX, y: event.offsetY });
/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
/** @type {(a: Point, b: Point) => Point} */
const between = (a, b) => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

/**
 * Says whether the first movement of a would-be stroke is meant to scroll the page.
 *
 * @param {Drawing} stroke
 * @param {PointerEvent} event
 */
function isSwipe({ start, since, byFinger }, event) {
  const { x, y } = place(event);
  const upOrDown = Math.abs(y - start.y) > Math.abs(x - start.x);
  return byFinger && upOrDown && event.timeStamp - since < HOLD_MS;
}

/**
 * The canvas's handlers for a mouse, a stylus and fingers: one draws or pans, and two pinch.
 *
 * @param {import("./world-canvas.js").Surface} surface
 */
export function usePointers({ cells, camera, strokeBuffer, tool, moveCamera, setCursor }) {
  const down = useRef(/** @type {Map<number, Point>} */ (new Map())).current;
  const drawing = useRef(/** @type {Drawing | null} */ (null));
  /** @type {(from: Point, to: Point, alive: boolean) => void} */
  const mark = (from, to, alive) => {
    const inside = line(from, to).filter((cell) => cells.holds(cell));
    strokeBuffer?.mark(inside, alive);
  };

  /** @param {PointerEvent} event */
  const onPointerDown = (event) => {
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    const start = place(event);
    down.set(event.pointerId, start);
    drawing.current = null;
    if (!strokeBuffer || tool === "pan" || down.size > 1 || event.button === MIDDLE_BUTTON || event.shiftKey) return;
    const last = camera.cellAt(start);
    const alive = tool === "draw" && event.button !== RIGHT_BUTTON;
    const byFinger = event.pointerType === "touch";
    drawing.current = {
      start,
      since: event.timeStamp,
      byFinger,
      last,
      alive,
      onLife: strokeBuffer.alive(last, cells),
      dragged: false,
    };
    // A finger may be the first of a pinch, so it leaves no mark until it moves or lifts.
    if (!byFinger) mark(last, last, alive);
  };

  /** @param {PointerEvent} event */
  const onPointerMove = (event) => {
    const [from, to] = [down.get(event.pointerId), place(event)];
    const cell = camera.cellAt(to);
    setCursor(tool !== "pan" && event.pointerType !== "touch" && cells.holds(cell) ? cell : null);
    if (!from) return;
    down.set(event.pointerId, to);
    const other = [...down.values()].find((each) => each !== to);
    const stroke = drawing.current;
    if (other) {
      const zoom = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
      moveCamera((now) => now.panAndZoom(between(from, other), between(to, other), zoom));
    } else if (!stroke) moveCamera((now) => now.panAndZoom(from, to));
    else if (!stroke.dragged && distance(stroke.start, to) <= SLIP) return;
    else if (!stroke.dragged && isSwipe(stroke, event)) {
      down.delete(event.pointerId);
      drawing.current = null;
    } else {
      mark(stroke.last, cell, stroke.alive);
      drawing.current = { ...stroke, last: cell, dragged: true };
    }
  };

  /** @param {PointerEvent} event */
  const release = (event) => {
    const stroke = drawing.current;
    if (stroke && !stroke.dragged && event.type === "pointerup") {
      mark(stroke.last, stroke.last, stroke.alive && !stroke.onLife);
    }
    down.delete(event.pointerId);
    drawing.current = null;
    if (event.type === "pointercancel") strokeBuffer?.cancel();
    else strokeBuffer?.send();
  };

  /**
   * Keeps the browser from scrolling the page under a finger that draws, pinches or pans.
   *
   * @param {TouchEvent} event
   */
  const onTouchMove = (event) => {
    const panning = tool === "pan" && camera.scale > camera.widest;
    const marking = drawing.current && (drawing.current.dragged || !drawing.current.byFinger);
    if (event.cancelable && (marking || down.size > 1 || panning)) event.preventDefault();
  };

  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A trackpad's pinch comes as a wheel with Ctrl, in much smaller steps.
    const zoom = 2 ** (-pixels / (event.ctrlKey ? 100 : 300));
    const at = place(event);
    moveCamera((now) => now.panAndZoom(at, at, zoom));
  };

  return {
    onPointerDown,
    onPointerMove,
    onTouchMove,
    onPointerUp: release,
    onPointerCancel: release,
    onPointerLeave: () => setCursor(null),
    onContextMenu: (/** @type {Event} */ event) => event.preventDefault(),
    onWheel,
  };
}
