// Runs the canvas: it paints at the display's rate while anything moves, and passes the player's turns on.
import { html, reducedMotion, useEffect, useLayoutEffect, useMemo, useRef } from "parlour";
import { listenForTurns } from "./controls.js";
import { rotate } from "./field.js";
import { Painter, isTurned } from "./painter.js";
import { Timeline } from "./timeline.js";

const SEND_CHECK_MS = 8;

/** @param {{board: import("./field.js").Props, summary: string}} props */
export function FieldCanvas({ board, summary }) {
  const ref = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const timeline = useMemo(() => new Timeline(board), [board.seat]);
  const wake = useRef(() => {});
  const steering = board.seat !== null && !board.update.result;

  useLayoutEffect(() => {
    timeline.note(board, performance.now());
    wake.current();
  });
  useLayoutEffect(() => {
    const animation = animate(/** @type {HTMLCanvasElement} */ (ref.current), timeline);
    wake.current = animation.wake;
    return animation.stop;
  }, [timeline]);
  useEffect(() => {
    const canvas = /** @type {HTMLCanvasElement} */ (ref.current);
    if (!steering) return undefined;
    // Turns go by a timer of their own, so that a slow display does not make them late.
    const timer = setInterval(() => timeline.sendDueTurns(performance.now()), SEND_CHECK_MS);
    const stopListening = listenForTurns(canvas, (direction) => {
      timeline.turn(rotate(direction, isTurned(canvas) ? -1 : 0), performance.now());
      wake.current();
    });
    return () => {
      clearInterval(timer);
      stopListening();
    };
  }, [timeline, steering]);

  return html`<canvas ref=${ref} role="img" aria-label=${summary} data-steering=${steering && board.mayMove} />`;
}

/**
 * Paints frames until the scene is still, and again after `wake`, a change of size or a change of theme.
 *
 * @param {HTMLCanvasElement} canvas
 * @param {Timeline} timeline
 */
function animate(canvas, timeline) {
  const painter = new Painter(canvas);
  const theme = matchMedia("(prefers-color-scheme: dark)");
  let request = 0;
  const paint = () => {
    const scene = timeline.scene(performance.now());
    painter.paint(scene, reducedMotion());
    if (!scene.still) wake();
  };
  const wake = () => {
    request ||= requestAnimationFrame(() => {
      request = 0;
      paint();
    });
  };
  const observer = new ResizeObserver(() => {
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    paint();
  });
  observer.observe(canvas);
  theme.addEventListener("change", wake);
  const stop = () => {
    cancelAnimationFrame(request);
    observer.disconnect();
    theme.removeEventListener("change", wake);
  };
  return { wake, stop };
}
