import { html, useState } from "parlour";
import { useApp, useStrayFocus } from "../app.js";
import { nameAt, reason, verdict } from "../parts/words.js";
import { CopyLink } from "./invitation.js";

/** @typedef {(type: string, fields?: object) => Promise<boolean>} Ask */
/** @typedef {{room: import("parlour").Room, game: import("parlour").GameInfo, ask: Ask}} Props */

/**
 * What can be done in an unfinished room besides moving.
 *
 * @param {Props} props
 */
export function Actions({ room, game, ask }) {
  const { go } = useApp();
  const [resigning, setResigning] = useState(false);
  const leave = async () => (await ask("leave")) && go("/");
  const { seat } = room;
  const [offeredBy] = room.offers.draw;
  if (seat === undefined) return html`<p class="panel quiet">You are watching.</p>`;
  if (room.status === "waiting")
    return html`<div class="row"><button class="button" onClick=${leave}>Leave the room</button></div>`;
  if (game.dropIn) {
    return html`<div class="panel stack">
      <${CopyLink} room=${room} text="A link for others" />
      <button class="button" onClick=${leave}>Leave this world</button>
    </div>`;
  }
  const two = (/** @type {string} */ question, /** @type {[string, () => unknown][]} */ ...answers) =>
    html`<div class="panel stack">
      <p role="status">${question}</p>
      <div class="row">
        ${answers.map(([text, act]) => html`<button class="button" onClick=${act}>${text}</button>`)}
      </div>
    </div>`;
  const decline = () => ask("draw", { accept: false });
  if (resigning)
    return two("Give the game up?", ["Yes, resign", () => ask("resign")], ["No, play on", () => setResigning(false)]);
  if (room.offers.draw.includes(seat)) return two("You have offered a draw.", ["Withdraw the offer", decline]);
  if (offeredBy !== undefined)
    return two(
      `${nameAt(room, offeredBy)} offers a draw.`,
      ["Accept the draw", () => ask("draw")],
      ["Decline", decline],
    );
  return two(
    room.rated ? "A rated game" : "A friendly game",
    ["Offer a draw", () => ask("draw")],
    ["Resign", () => setResigning(true)],
  );
}

/**
 * The result, and the ways on from it.
 *
 * @param {Props & {result: import("../net/protocol.js").Result, module?: import("parlour").GameModule}} props
 */
export function Outcome({ room, game, result, module, ask }) {
  const { seat } = room;
  const me = seat === undefined ? null : room.players[seat];
  const change = me?.ratingChange;
  const asked = seat !== undefined && room.offers.rematch.includes(seat);
  const alone = room.players.some((player) => !player?.connected);
  const wanted = !asked && room.offers.rematch.length > 0;
  const rematch = alone
    ? `${room.players.length > 2 ? "A player" : "Your opponent"} has left`
    : asked
      ? "Rematch offered…"
      : wanted
        ? "Accept the rematch"
        : "Play again";
  const rating = change !== undefined && `${me?.rating} (${change < 0 ? "−" : "+"}${Math.abs(change)})`;
  const again = html`<button class="button primary" aria-live="polite" disabled=${asked || alone}
    onClick=${() => ask("rematch")}>${rematch}</button>`;
  return html`<div class="panel stack outcome" ref=${useStrayFocus()} tabindex="-1">
    <div>
      <h2>${verdict(result, room)}</h2>
      <p>${reason(result, module?.reasons)}.</p>
      ${rating && html`<p>Your rating is now <b>${rating}</b>.</p>`}
    </div>
    ${me && !game.dropIn && again}
    <div class="row">
      <a href=${`/replay/${room.room}`}>Replay</a>
      <${Download} code=${room.room} format=${module?.exportAs} />
      <a href=${`/play/${game.id}`}>New game</a>
    </div>
  </div>`;
}

/**
 * A finished game in its own file format, if it has one.
 *
 * @param {{code: string, format?: string}} props
 */
export const Download = ({ code, format }) =>
  format && html`<a download href=${`/api/replays/${code}.${format}`}>Download ${format.toUpperCase()}</a>`;
