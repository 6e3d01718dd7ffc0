// Shows the others' offer of a draw, a takeback or a rematch, with the buttons that answer it, and who has yet to agree.
import { html } from "parlour";
import { namesAt } from "../parts/text.js";
import { Alert } from "./alert.js";
import { hasManySeats, ownPlayer, seatsWhere } from "./seats.js";

/** @typedef {{room: import("parlour").Room, kind: "draw" | "takeback" | "rematch"}} Props */

/** @param {Props} props */
const offerers = ({ room, kind }) => room.offers[kind] ?? [];

/**
 * Says whether there is an offer that this player has yet to answer. Whoever has forfeited has a say only in a rematch.
 *
 * @param {Props} props
 */
export function awaitsAnswer({ room, kind }) {
  const hasASay = kind === "rematch" || !ownPlayer(room)?.forfeited;
  const seats = offerers({ room, kind });
  return room.seat !== undefined && hasASay && seats.length > 0 && !seats.includes(room.seat);
}

/** @param {Props} props */
export function OfferText({ room, kind }) {
  const seats = offerers({ room, kind });
  return kind === "takeback"
    ? html`<bdi>${namesAt(room, seats.slice(0, 1))}</bdi> asks to take back a move.`
    : html`<bdi>${namesAt(room, seats)}</bdi> ${seats.length > 1 ? "offer" : "offers"} a ${kind}.`;
}

/**
 * With `seq`, the server refuses an acceptance that crosses a move.
 *
 * @param {Props & {seq?: number, ask: import("./actions.js").Ask}} props
 */
export function Offer({ room, kind, seq, ask }) {
  const answers = [
    [`Accept the ${kind}`, () => ask(kind, { seq })],
    ["Decline", () => ask(kind, { accept: false })],
  ];
  return (
    awaitsAnswer({ room, kind }) &&
    html`<${Alert} kind="offer" answers=${answers}><${OfferText} room=${room} kind=${kind} /><//>`
  );
}

/**
 * The server's bots grant a takeback without being asked.
 *
 * @param {NonNullable<import("parlour").Room["players"][number]>} player
 * @param {Props["kind"]} kind
 */
function isAsked(player, kind) {
  return kind === "rematch" ? player.connected : !player.forfeited && !(kind === "takeback" && player.level);
}

/**
 * Tells a player at a table of many who has agreed with them, and who has not answered.
 *
 * @param {Props} props
 */
export function Agreement({ room, kind }) {
  const agreed = offerers({ room, kind });
  const silent = seatsWhere(room, (player, seat) => !agreed.includes(seat) && isAsked(player, kind));
  if (!hasManySeats(room)) return null;
  return html`<small class="quiet" role="status">
    ${agreed.length > 1 && html`<bdi>${namesAt(room, agreed)}</bdi> agree. `}
    ${silent.length > 0 && html`Waiting for <bdi>${namesAt(room, silent)}</bdi>.`}
  </small>`;
}
