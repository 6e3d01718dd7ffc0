// Provides the page numbers and links of long lists.
import { html } from "parlour";
import { Problem } from "../parts/status-screens.js";

const LAST_PAGE = 1000;

/**
 * Reads the page number in an address. Anything else means the first page.
 *
 * @param {string} text
 */
export const pageNumber = (text) => (/^[1-9]\d*$/.test(text) ? Math.min(Number(text), LAST_PAGE) : 1);

/** @param {{path: string, page: number, more: boolean}} props */
export function Pager({ path, page, more }) {
  if (page === 1 && !more) return null;
  return html`<nav class="pager" aria-label="Pages">
    ${page > 1 && html`<a class="button" rel="prev" href=${`${path}/${page - 1}`}>Previous</a>`}
    <span class="quiet">Page ${page}</span>
    ${more && page < LAST_PAGE && html`<a class="button" rel="next" href=${`${path}/${page + 1}`}>Next</a>`}
  </nav>`;
}

/** @param {{path: string}} props */
export const PastTheEnd = ({ path }) =>
  html`<p class="empty">The list ends before this page. <a href=${path}>Go to its start</a></p>`;

/** @param {{title: string, text: string}} props */
export const NotLoaded = ({ title, text }) =>
  html`<${Problem} title=${title} text=${text}>
    <button class="button" onClick=${() => location.reload()}>Try again</button>
    <a class="button" href="/leaderboard">Leaderboards</a>
  <//>`;
