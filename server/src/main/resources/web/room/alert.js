// Shows a room's alerts, which stay on the screen however the page is scrolled.
import { classes, html, useLayoutEffect, useRef } from "parlour";

/**
 * Holds a room's alerts, and gives the styles their height as `--alerts-height`, so that other things keep clear of them.
 *
 * @param {{children: import("preact").ComponentChildren}} props
 */
export function Alerts({ children }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const element = /** @type {HTMLElement} */ (box.current);
    const { style } = document.documentElement;
    const observer = new ResizeObserver(() => style.setProperty("--alerts-height", `${element.offsetHeight}px`));
    observer.observe(element);
    return () => {
      observer.disconnect();
      style.removeProperty("--alerts-height");
    };
  }, []);
  return html`<div class="alerts" aria-live="polite" ref=${box}>${children}</div>`;
}

/**
 * @param {object} props
 * @param {string} props.kind a class name
 * @param {import("preact").ComponentChildren} props.children
 * @param {[string, () => unknown][]} [props.answers] the words of each button, and what it does
 * @param {() => void} [props.dismiss]
 */
export const Alert = ({ kind, children, answers = [], dismiss }) =>
  html`<div class=${classes("alert", kind)}>
    <p>${children}</p>
    ${answers.map(([text, act]) => html`<button key=${text} class="button" onClick=${act}>${text}</button>`)}
    ${dismiss && html`<button class="button" aria-label="Dismiss" onClick=${dismiss}>×</button>`}
  </div>`;
