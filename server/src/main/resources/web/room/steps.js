// Provides the buttons and keys that step through a game's positions, in a replay and in a room.
import { html, useLayoutEffect } from "parlour";

const TEXT_FIELDS = "textarea, select, input:not([type=radio], [type=checkbox], [type=range])";

/** @typedef {{name: string, key: string, icon: string, idle: boolean, go: () => void}} Step */

/**
 * Gives the steps to the first, the previous, the next and the last position.
 *
 * @param {{at: number, first: number, last: number, seek: (to: number) => void}} range
 * @returns {Step[]}
 */
export const stepsFrom = ({ at, first, last, seek }) =>
  [
    { name: "First position", key: "Home", to: first, icon: "M2 2h2v12H2zM14 2v12L5 8z" },
    { name: "Step back", key: "ArrowLeft", to: Math.max(first, at - 1), icon: "M12 2v12L3 8z" },
    { name: "Step forward", key: "ArrowRight", to: Math.min(last, at + 1), icon: "M4 2v12l9-6z" },
    { name: "Last position", key: "End", to: last, icon: "M12 2h2v12h-2zM2 2v12l9-6z" },
  ].map(({ to, ...step }) => ({ ...step, idle: to === at, go: () => seek(to) }));

/**
 * The keys step except in a field for text. With Shift they are left to whatever has the focus.
 *
 * @param {Step[]} steps
 * @param {(target: Element) => boolean} [needsKeys] says whether the focused element keeps them too
 */
export function useStepKeys(steps, needsKeys = () => false) {
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const step = steps.find(({ key }) => key === event.key);
    const target = /** @type {Element} */ (event.target);
    const modified = event.shiftKey || event.altKey || event.ctrlKey || event.metaKey;
    if (!step || modified || target.matches(TEXT_FIELDS) || needsKeys(target)) return;
    event.preventDefault();
    event.stopPropagation();
    step.go();
  };
  useLayoutEffect(() => {
    addEventListener("keydown", onKey, { capture: true });
    return () => removeEventListener("keydown", onKey, { capture: true });
  });
}

/** @param {{steps: Step[]}} props */
export const StepButtons = ({ steps }) =>
  steps.map(
    ({ name, key, icon, idle, go }) =>
      html`<button class="button step" data-repeatable aria-label=${name} title=${name} aria-keyshortcuts=${key}
        aria-disabled=${idle} onClick=${go}>
        <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${icon} /></svg>
      </button>`,
  );
