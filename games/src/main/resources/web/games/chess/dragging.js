// Dragging pieces with a pointer, and animating their moves.
import { reducedMotion, useLayoutEffect, useRef, useState } from "parlour";
import { movedPieces } from "./position.js";

/** A press that strays less than this many pixels is a click. */
const CLICK_PIXELS = 6;
const SLIDE = { duration: 220, easing: "cubic-bezier(0.3, 0, 0.2, 1)" };

/** @param {Element | EventTarget | null} element */
const squareAt = (element) =>
  (element instanceof Element && element.closest("[data-square]")?.getAttribute("data-square")) || null;

/** @type {(board: Element | null, square: string) => HTMLElement | null} */
export const cellOf = (board, square) => board?.querySelector(`[data-square="${square}"]`) ?? null;

/**
 * Lets a mouse, a pen or a finger carry a piece. The offset is from the middle of the piece's own square.
 *
 * @param {object} hand
 * @param {(square: string) => boolean} hand.mayLift
 * @param {(from: string) => void} hand.onLift
 * @param {(from: string, to: string | null) => void} hand.onDrop
 * @param {(from: string) => void} hand.onRefuse told when a drag leaves a square from which nothing may be lifted
 */
export function useDrag({ mayLift, onLift, onDrop, onRefuse }) {
  const grip = useRef(/** @type {{from: string, x: number, y: number, lifted: boolean} | null} */ (null));
  const [drag, setDrag] = useState(/** @type {{from: string, over: string | null, offset: string} | null} */ (null));
  const under = (/** @type {PointerEvent} */ event) =>
    squareAt(document.elementFromPoint(event.clientX, event.clientY));
  const letGo = () => setDrag((grip.current = null));
  // The opponent may take the piece that is being carried.
  const lost = drag !== null && !mayLift(drag.from);
  useLayoutEffect(() => void (lost && letGo()), [lost]);

  /** @type {Record<string, (event: PointerEvent & {currentTarget: HTMLElement}) => void>} */
  const handlers = {
    onPointerDown(event) {
      const from = squareAt(event.target);
      letGo();
      if (from && event.isPrimary && event.button === 0) {
        grip.current = { from, x: event.clientX, y: event.clientY, lifted: false };
      }
    },
    onPointerMove(event) {
      const held = grip.current;
      if (!held || event.buttons === 0) return;
      if (!held.lifted && !mayLift(held.from)) {
        if (under(event) === held.from) return;
        letGo();
        onRefuse(held.from);
        return;
      }
      if (!held.lifted) {
        if (Math.hypot(event.clientX - held.x, event.clientY - held.y) < CLICK_PIXELS) return;
        held.lifted = true;
        event.currentTarget.setPointerCapture(event.pointerId);
        onLift(held.from);
      }
      const home = cellOf(event.currentTarget, held.from)?.getBoundingClientRect() ?? new DOMRect();
      const offset = `${event.clientX - home.x - home.width / 2}px ${event.clientY - home.y - home.height / 2}px`;
      setDrag({ from: held.from, over: under(event), offset });
    },
    onPointerUp(event) {
      if (grip.current?.lifted) onDrop(grip.current.from, under(event));
      letGo();
    },
    onPointerCancel: letGo,
  };
  return { drag: lost ? null : drag, letGo, handlers };
}

/**
 * Slides each piece from where it stood to where it now is, unless it was carried there.
 *
 * @param {{current: HTMLElement | null}} board
 * @param {import("./position.js").Placement} placement
 * @param {string | undefined} carried the square that a piece was dragged from
 */
export function useMoveAnimation(board, placement, carried) {
  const shown = useRef({ placement, carried });
  useLayoutEffect(() => {
    const before = shown.current;
    shown.current = { placement, carried };
    if (reducedMotion()) return;
    for (const { from, to } of movedPieces(before.placement, placement)) {
      const [start, end] = [cellOf(board.current, from), cellOf(board.current, to)];
      if (!start || !end || from === before.carried) continue;
      const translate = [`${start.offsetLeft - end.offsetLeft}px ${start.offsetTop - end.offsetTop}px`, "0 0"];
      end.querySelector(".piece-holder")?.animate({ translate, zIndex: [2, 2] }, SLIDE);
    }
  });
}
