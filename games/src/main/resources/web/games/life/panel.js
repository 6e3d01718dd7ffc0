// The frame of a panel that opens over the world.
import { html, useEffect, useRef } from "parlour";

/**
 * A titled panel that lies over the world, takes the focus, and closes on Esc.
 *
 * @param {{title: string, close: () => void, children: import("preact").ComponentChildren}} props
 */
export function Panel({ title, close, children }) {
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => panel.current?.querySelector("button")?.focus(), []);
  const onKeyDown = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && close();
  return html`<section class="life-panel" aria-label=${title} ref=${panel} onKeyDown=${onKeyDown}>
    <header><h2>${title}</h2><button class="button" onClick=${close}>Close</button></header>
    ${children}
  </section>`;
}
