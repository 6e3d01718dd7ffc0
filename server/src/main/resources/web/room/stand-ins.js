// Says for whom a bot is playing, and lets that player take their seat back.
import { html } from "parlour";
import { namesAt } from "../parts/text.js";
import { Alert } from "./alert.js";
import { ownPlayer, seatsWhere } from "./seats.js";

/** @param {{room: import("parlour").Room}} props */
export function StandIns({ room }) {
  const seats = seatsWhere(room, (player, seat) => player.standIn && seat !== room.seat);
  return (
    seats.length > 0 &&
    html`<p role="status">${seats.length > 1 ? "Bots play" : "A bot plays"} for <bdi>${namesAt(room, seats)}</bdi>.</p>`
  );
}

/** @param {{room: import("parlour").Room, ask: import("./actions.js").Ask}} props */
export const OwnStandIn = ({ room, ask }) =>
  ownPlayer(room)?.standIn &&
  html`<${Alert} kind="offer" answers=${[["Take my seat back", () => ask("join")]]}>A bot is playing for you.<//>`;
