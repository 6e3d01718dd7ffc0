// Lists how many players wait for a quick match, and on what terms.
import { html } from "parlour";
import { useApp, usePolled } from "../app.js";
import { queuePath, termsKey, termsText } from "./terms.js";

/** @typedef {import("../net/protocol.js").MatchTerms & {players: number}} QueueCount */

export function useQueueCounts() {
  /** @type {{data?: {waiting: QueueCount[]}}} */
  const { data } = usePolled("queue");
  return data?.waiting ?? [];
}

/** @param {{counts: QueueCount[], replace?: boolean}} props with `replace`, accepting takes this page's place in the history */
export function QueueCounts({ counts, replace }) {
  const { games, go } = useApp();
  const row = (/** @type {QueueCount} */ count) => {
    const game = games.find((each) => each.id === count.game);
    if (!game) return null;
    const terms = termsText(game, count);
    const accept = () => go(queuePath(game.id, count), replace);
    return html`<li key=${termsKey(count)}>
      <img src=${`/assets/games/${game.id}.svg`} alt="" width="400" height="220" />
      <div>
        <p><b>${game.title}</b></p>
        <p>${count.players === 1 ? "Someone is" : `${count.players} players are`} waiting</p>
        <small class="quiet">${terms}</small>
      </div>
      <button class="button primary" aria-label=${`Accept ${game.title}: ${terms}`} onClick=${accept}>Accept</button>
    </li>`;
  };
  return counts.length > 0 && html`<ul class="listings waiters">${counts.map(row)}</ul>`;
}
