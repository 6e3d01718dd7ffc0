// Shows a replay's buttons and slider, and handles its keys.
import { html, useLayoutEffect } from "parlour";

const TEXT_FIELDS = "textarea, select, input:not([type=radio], [type=checkbox], [type=range])";

/**
 * The keys step wherever the focus is, even on the board or the choice of speed, except
 * in a field for text. With Shift they are left to whatever has the focus.
 *
 * @param {{at: number, last: number, seek: (to: number) => void, playing: boolean, toggle: () => void}} props
 */
export function ReplayControls({ at, last, seek, playing, toggle }) {
  const steps = [
    { name: "First position", key: "Home", to: 0, icon: "M2 2h2v12H2zM14 2v12L5 8z" },
    { name: "Step back", key: "ArrowLeft", to: Math.max(0, at - 1), icon: "M12 2v12L3 8z" },
    { name: "Step forward", key: "ArrowRight", to: Math.min(last, at + 1), icon: "M4 2v12l9-6z" },
    { name: "Last position", key: "End", to: last, icon: "M12 2h2v12h-2zM2 2v12l9-6z" },
  ];
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    const step = steps.find(({ key }) => key === event.key);
    const modified = event.shiftKey || event.altKey || event.ctrlKey || event.metaKey;
    if (!step || modified || /** @type {Element} */ (event.target).matches(TEXT_FIELDS)) return;
    event.preventDefault();
    event.stopPropagation();
    seek(step.to);
  };
  useLayoutEffect(() => {
    addEventListener("keydown", onKey, { capture: true });
    return () => removeEventListener("keydown", onKey, { capture: true });
  });
  const slide = (/** @type {{currentTarget: HTMLInputElement}} */ event) => seek(event.currentTarget.valueAsNumber);
  return html`<div class="transport" data-repeatable role="group" aria-label="Replay controls">
    <input type="range" aria-label="Position" min="0" max=${last} value=${at} onInput=${slide} />
    ${steps.map(
      ({ name, key, to, icon }) =>
        html`<button class="button" aria-label=${name} title=${name} aria-keyshortcuts=${key}
          aria-disabled=${to === at} onClick=${() => seek(to)}>
          <svg viewBox="0 0 16 16" aria-hidden="true"><path d=${icon} /></svg>
        </button>`,
    )}
    <button class="button primary" onClick=${toggle}>${playing ? "Pause" : "Play"}</button>
  </div>`;
}
