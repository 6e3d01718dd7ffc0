// Provides the screens that stand in for a page while it loads, or when it has failed.
import { classes, html, useEffect, useState } from "parlour";
import { useApp, useFocusIfLost, useTitle } from "../app.js";

/** @param {{text: string}} props */
export const Waiting = ({ text }) =>
  html`<div class="state">
    <span class="pips" aria-hidden="true"><i /><i /><i /></span>
    <h1 class="quiet">${text}</h1>
  </div>`;

/**
 * Shows an error in place of a page, with links that lead away from it.
 *
 * @param {{title: string, text: string, stay?: boolean, children?: import("preact").ComponentChildren}} props
 */
export function Problem({ title, text, stay, children }) {
  useTitle(title);
  return html`<div class="state" ref=${useFocusIfLost()} tabindex="-1">
    <img src="/assets/icon.svg" alt="" width="56" height="56" />
    <h1>${title}</h1>
    <p role="alert">${text}</p>
    <div class="row">${children}${!stay && html`<a class=${classes("button", !children && "primary")} href="/">See the games</a>`}</div>
  </div>`;
}

/**
 * Shows an error that only a reload fixes, because a browser never fetches a failed module again. The cause is most
 * often an outage, so it reloads by itself when the connection comes back.
 *
 * @param {{text: string}} props
 */
export function Broken({ text }) {
  const { welcome } = useApp().connection;
  const [first] = useState(welcome);
  useEffect(() => void (welcome !== first && location.reload()), [welcome]);
  return html`<${Problem} title="Something went wrong" text=${text}>
    <button class="button primary" onClick=${() => location.reload()}>Reload the page</button>
  <//>`;
}
