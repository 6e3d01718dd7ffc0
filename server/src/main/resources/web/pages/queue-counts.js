// Who waits for a quick match, and on what terms.
import { html } from "parlour";
import { useApp, usePolled } from "../app.js";
import { queuePath, termsKey, termsWords } from "./terms.js";

/** @typedef {import("../net/protocol.js").MatchTerms & {players: number}} Waiter */

export function useWaiters() {
  /** @type {{data?: {waiting: Waiter[]}}} */
  const { data } = usePolled("queue");
  return data?.waiting ?? [];
}

/** @param {{waiters: Waiter[], replace?: boolean}} props with `replace`, accepting takes this page's place in the history */
export function Waiters({ waiters, replace }) {
  const { games, go } = useApp();
  const row = (/** @type {Waiter} */ waiter) => {
    const game = games.find((each) => each.id === waiter.game);
    if (!game) return null;
    const terms = termsWords(game, waiter);
    const accept = () => go(queuePath(game.id, waiter), replace);
    return html`<li key=${termsKey(waiter)}>
      <img src=${`/assets/games/${game.id}.svg`} alt="" width="400" height="220" />
      <div>
        <p><b>${game.title}</b></p>
        <p>${waiter.players === 1 ? "Someone is" : `${waiter.players} players are`} waiting</p>
        <small class="quiet">${terms}</small>
      </div>
      <button class="button primary" aria-label=${`Accept ${game.title}: ${terms}`} onClick=${accept}>Accept</button>
    </li>`;
  };
  return waiters.length > 0 && html`<ul class="listings waiters">${waiters.map(row)}</ul>`;
}
