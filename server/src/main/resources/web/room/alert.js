import { classes, html } from "parlour";

/**
 * Something that must not be missed. The room's styles pin it to the top of the screen, however the page is scrolled.
 *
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
