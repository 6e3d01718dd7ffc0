// Counts down to the forfeit of a player who is away or nearly out of time for a move.
import { html, useNow } from "parlour";
import { formatClock, nameAt } from "../parts/text.js";
import { Alert } from "./alert.js";

/** A connected player is warned only in the last minute. Until then the time is shown beside their name. */
const IDLE_WARNING_MS = 60000;

/**
 * Gives the milliseconds until absence or idleness costs a seat the game, if either will.
 *
 * @param {import("./room-tracker.js").RoomState["forfeitAt"]} forfeitAt
 * @param {number} seat
 * @param {number} now
 */
export function timeToForfeit(forfeitAt, seat, now) {
  const at = forfeitAt?.[seat];
  return typeof at === "number" ? Math.max(0, at - now) : undefined;
}

/** @param {{room: import("parlour").Room, tracker: import("./room-tracker.js").RoomState}} props */
export function Countdowns({ room, tracker: { update, forfeitAt, offlineSince } }) {
  const playing = room.status === "playing" && !update?.result;
  const now = useNow(playing && (forfeitAt !== undefined || offlineSince !== undefined));
  if (!playing) return null;
  const face = (/** @type {number} */ millis) => html`<b role="timer" aria-live="off">${formatClock(millis)}</b>`;
  const otherwise = (/** @type {string} */ loss) => `, or ${update?.abortable ? "the game is called off" : loss}.`;

  if (offlineSince !== undefined) {
    if (room.seat === undefined || !room.limits?.away) return null;
    // The server cannot be asked, so this counts from when the page noticed.
    const away = offlineSince + 1000 * room.limits.away - now;
    const left = Math.min(away, timeToForfeit(forfeitAt, room.seat, now) ?? away);
    return html`<${Alert} kind="countdown">
      ${
        left > 0
          ? html`You are offline. Get back within about ${face(left)}${otherwise("you lose")}`
          : "You have been offline for so long that the game may have ended."
      }
    <//>`;
  }

  return room.players.map((player, seat) => {
    const left = timeToForfeit(forfeitAt, seat, now);
    if (left === undefined || (player?.connected && left > IDLE_WARNING_MS)) return null;
    const task = player?.connected ? "to move" : "to come back";
    return html`<${Alert} key=${seat} kind="countdown">
      ${
        seat === room.seat
          ? html`Move within ${face(left)}${otherwise("you lose")}`
          : html`<bdi>${nameAt(room, seat)}</bdi> has ${face(left)} ${task}${otherwise("forfeits")}`
      }
    <//>`;
  });
}
