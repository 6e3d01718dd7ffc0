// Drawing and panning with the keyboard.
import { clamp } from "./camera.js";

/** @typedef {import("./cells.js").Point} Point */

const PAN_PIXELS = 80;

/** @type {Record<string, Point | undefined>} */
const ARROWS = {
  arrowleft: { x: -1, y: 0 },
  arrowright: { x: 1, y: 0 },
  arrowup: { x: 0, y: -1 },
  arrowdown: { x: 0, y: 1 },
};
/** @type {typeof ARROWS} */
const PANS = { a: ARROWS.arrowleft, d: ARROWS.arrowright, w: ARROWS.arrowup, s: ARROWS.arrowdown };

/**
 * The canvas's handlers for the keyboard.
 *
 * @param {import("./world-canvas.js").Surface} surface
 * @param {Record<string, (() => unknown) | undefined>} shortcuts further keys, in lower case
 * @param {(sentence: string) => void} announce
 */
export function keyHandlers({ cells, camera, strokeBuffer, tool, moveCamera, cursor, setCursor }, shortcuts, announce) {
  const here = cursor && cells.holds(cursor) && camera.shows(cursor) ? cursor : camera.cellAt(camera.middle);

  /** @type {(way: Point, pixels: number) => void} */
  const pan = (way, pixels) =>
    moveCamera((now) => now.panAndZoom({ x: way.x * pixels, y: way.y * pixels }, { x: 0, y: 0 }));

  /** @param {Point} cell */
  const standOn = (cell) => {
    setCursor(cell);
    announce(`Column ${cell.x + 1}, row ${cell.y + 1}: ${strokeBuffer?.alive(cell, cells) ? "alive" : "dead"}`);
  };

  /** @type {(way: Point, marking: boolean) => void} */
  const walk = (way, marking) => {
    const next = { x: clamp(here.x + way.x, 0, cells.width - 1), y: clamp(here.y + way.y, 0, cells.height - 1) };
    if (marking) strokeBuffer?.mark([here, next], tool === "draw");
    if (!camera.shows(next)) pan(way, Math.max(PAN_PIXELS, camera.scale));
    standOn(next);
  };

  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const [arrow, shortcut] = [ARROWS[key], shortcuts[key]];
    const way = arrow ?? PANS[key];
    if (arrow && tool !== "pan") walk(arrow, event.shiftKey);
    else if (way) pan(way, PAN_PIXELS);
    else if (strokeBuffer && (key === " " || key === "enter")) {
      if (!event.repeat) strokeBuffer.mark([here], !strokeBuffer.alive(here, cells));
      strokeBuffer.send();
      standOn(here);
    } else if (shortcut) {
      strokeBuffer?.send();
      shortcut();
    } else return;
    event.preventDefault();
  };

  const onKeyUp = (/** @type {KeyboardEvent} */ event) => event.key === "Shift" && strokeBuffer?.send();
  const onBlur = () => {
    strokeBuffer?.send();
    setCursor(null);
  };
  const onFocus = (/** @type {{currentTarget: Element}} */ event) =>
    tool !== "pan" && event.currentTarget.matches(":focus-visible") && setCursor(here);
  return { onKeyDown, onKeyUp, onFocus, onBlur };
}
