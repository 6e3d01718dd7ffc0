import { html } from "parlour";

/** @param {{text: string}} props */
export const Waiting = ({ text }) =>
  html`<div class="state"><span class="pips" aria-hidden="true"><i /><i /><i /></span><h1 class="quiet">${text}</h1></div>`;

/**
 * A dead end, and the ways on from it.
 *
 * @param {{title: string, text: string, stay?: boolean, children?: import("preact").ComponentChildren}} props
 */
export const Problem = ({ title, text, stay, children }) =>
  html`<div class="state">
    <h1>${title}</h1>
    <p>${text}</p>
    <div class="row">${children}${!stay && html`<a class="button" href="/">See the games</a>`}</div>
  </div>`;
