// Shows the others' offer of a draw or a rematch, with the buttons that answer it, and who has yet to agree.
import { html } from "parlour";
import { namesAt } from "../parts/text.js";
import { Alert } from "./alert.js";
import { hasManySeats, ownPlayer, seatsWhere } from "./seats.js";

/** @typedef {{room: import("parlour").Room, kind: "draw" | "rematch"}} Props */

/**
 * Says whether there is an offer that this player has yet to answer. Whoever has forfeited has no say in a draw.
 *
 * @param {Props} props
 */
export function awaitsAnswer({ room, kind }) {
  const hasASay = kind === "rematch" || !ownPlayer(room)?.forfeited;
  return room.seat !== undefined && hasASay && room.offers[kind].length > 0 && !room.offers[kind].includes(room.seat);
}

/** @param {Props} props */
export const OfferText = ({ room, kind }) =>
  html`<bdi>${namesAt(room, room.offers[kind])}</bdi> ${room.offers[kind].length > 1 ? "offer" : "offers"} a ${kind}.`;

/** @param {Props & {ask: import("./actions.js").Ask}} props */
export function Offer({ room, kind, ask }) {
  const answers = [
    [`Accept the ${kind}`, () => ask(kind)],
    ["Decline", () => ask(kind, { accept: false })],
  ];
  return (
    awaitsAnswer({ room, kind }) &&
    html`<${Alert} kind="offer" answers=${answers}><${OfferText} room=${room} kind=${kind} /><//>`
  );
}

/**
 * Tells a player at a table of many who has agreed with them, and who has not answered.
 *
 * @param {Props} props
 */
export function Agreement({ room, kind }) {
  const agreed = room.offers[kind];
  const silent = seatsWhere(
    room,
    (player, seat) => !agreed.includes(seat) && (kind === "draw" ? !player.forfeited : player.connected),
  );
  if (!hasManySeats(room)) return null;
  return html`<small class="quiet" role="status">
    ${agreed.length > 1 && html`<bdi>${namesAt(room, agreed)}</bdi> agree. `}
    ${silent.length > 0 && html`Waiting for <bdi>${namesAt(room, silent)}</bdi>.`}
  </small>`;
}
