// Shows the result of a game, with the rematch and the replay. It scrolls into view when it appears.
import { html, useEffect } from "parlour";
import { useFocusIfLost } from "../app.js";
import { isCorrespondence } from "../pages/terms.js";
import { ratingText, reason, verdict } from "../parts/text.js";
import { offeredBy } from "./offer.js";

/** @typedef {import("./actions.js").Props} Props */

/** @param {Props & {result: import("../net/protocol.js").Result}} props */
export function Outcome({ room, game, result, module, ask }) {
  const panel = useFocusIfLost();
  useEffect(() => void panel.current?.scrollIntoView({ block: "nearest" }), []);
  const me = room.seat === undefined ? null : room.players[room.seat];
  const change = me?.ratingChange;
  const rating =
    me?.rating !== undefined &&
    change !== undefined &&
    `${ratingText(me.rating, me.provisional)} (${change < 0 ? "−" : "+"}${Math.abs(change)})`;
  return html`<div class="panel stack outcome" ref=${panel} tabindex="-1">
    <div>
      <h2>${verdict(result, room)}</h2>
      <p>${reason(result, module?.reasons, room)}.</p>
      ${rating && html`<p>Your rating is now <b>${rating}</b>.</p>`}
      ${rating && me.provisional && html`<small class="quiet">It is provisional until you have played more.</small>`}
    </div>
    ${me && !game.dropIn && html`<${Rematch} room=${room} ask=${ask} />`}
    <div class="row">
      <a href=${`/replay/${room.room}`}>Replay</a>
      <${Download} code=${room.room} format=${module?.exportAs} />
      <a href=${`/play/${game.id}`}>New game</a>
    </div>
  </div>`;
}

/** @param {Pick<Props, "room" | "ask">} props */
function Rematch({ room, ask }) {
  const from = offeredBy(room, "rematch");
  const asked = !from && room.offers.rematch.length > 0;
  const slow = isCorrespondence(room.clock);
  const alone = !slow && room.players.some((player) => !player?.connected);
  const words = alone
    ? `${room.players.length > 2 ? "A player" : "Your opponent"} has left`
    : asked
      ? "Rematch offered…"
      : from
        ? "Accept the rematch"
        : "Play again";
  const no = html`<button class="button" onClick=${() => ask("rematch", { accept: false })}>
    ${asked ? "Withdraw" : "Decline"}
  </button>`;
  return html`${from && html`<p><bdi>${from}</bdi> offers a rematch.</p>`}
    <div class="row">
      <button class="button primary" aria-live="polite" disabled=${asked || alone} onClick=${() => ask("rematch")}>
        ${words}
      </button>
      ${(from || asked) && no}
    </div>
    ${asked && slow && html`<small class="quiet">The offer stands until it is answered, even if you leave.</small>`}`;
}

/**
 * Links to a finished game in its own file format, if it has one.
 *
 * @param {{code: string, format?: string}} props
 */
export const Download = ({ code, format }) =>
  format &&
  html`<a download=${`parlour-${code}.${format}`} href=${`/api/replays/${code}.${format}`}>
    Download ${format.toUpperCase()}
  </a>`;
