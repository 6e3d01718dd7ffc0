// Shows another player's offer of a draw or a rematch, with the buttons that answer it.
import { html } from "parlour";
import { nameAt } from "../parts/text.js";
import { Alert } from "./alert.js";

/**
 * Returns the name of the player whose offer this player has yet to answer, if there is one.
 *
 * @param {import("parlour").Room} room
 * @param {"draw" | "rematch"} kind
 */
export function offeredBy(room, kind) {
  const [first] = room.offers[kind];
  const unanswered = room.seat !== undefined && first !== undefined && !room.offers[kind].includes(room.seat);
  return unanswered ? nameAt(room, first) : undefined;
}

/** @param {{room: import("parlour").Room, kind: "draw" | "rematch", ask: import("./actions.js").Ask}} props */
export function Offer({ room, kind, ask }) {
  const from = offeredBy(room, kind);
  const answers = [
    [`Accept the ${kind}`, () => ask(kind)],
    ["Decline", () => ask(kind, { accept: false })],
  ];
  return from && html`<${Alert} kind="offer" answers=${answers}><bdi>${from}</bdi> offers a ${kind}.<//>`;
}
