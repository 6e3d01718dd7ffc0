// Shows a replay's buttons and slider, and handles its keys.
import { html } from "parlour";
import { StepButtons, stepsFrom, useStepKeys } from "./steps.js";

/**
 * The keys step wherever the focus is, even on the board or the choice of speed.
 *
 * @param {{at: number, last: number, seek: (to: number) => void, playing: boolean, toggle: () => void}} props
 */
export function ReplayControls({ at, last, seek, playing, toggle }) {
  const steps = stepsFrom({ at, first: 0, last, seek });
  useStepKeys(steps);
  const slide = (/** @type {{currentTarget: HTMLInputElement}} */ event) => seek(event.currentTarget.valueAsNumber);
  return html`<div class="transport" data-repeatable role="group" aria-label="Replay controls">
    <input type="range" aria-label="Position" min="0" max=${last} value=${at} onInput=${slide} />
    <${StepButtons} steps=${steps} />
    <button class="button primary" onClick=${toggle}>${playing ? "Pause" : "Play"}</button>
  </div>`;
}
