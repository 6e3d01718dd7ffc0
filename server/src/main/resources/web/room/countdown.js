// Counts down to the forfeit of a player who is away or nearly out of time for a move.
import { html, useNow } from "parlour";
import { formatClock, nameAt } from "../parts/text.js";
import { Alert } from "./alert.js";
import { afterForfeit, ownPlayer } from "./seats.js";

/** A connected player is warned only in the last minute. Until then the time is shown beside their name. */
const IDLE_WARNING_MS = 60000;
/** The limit for a first move on a clock may itself be under a minute, and a game should not open with a warning. */
const FIRST_MOVE_WARNING_MS = 20000;

/** What a forfeit does, as said to that player and to the others. */
const PENALTIES = {
  end: { own: "you lose", other: "forfeits" },
  out: { own: "you are out", other: "is out" },
  stand_in: { own: "a bot plays for you", other: "a bot takes over" },
};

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

/** @param {{room: import("parlour").Room, game: import("parlour").GameInfo, tracker: import("./room-tracker.js").RoomState}} props */
export function Countdowns({ room, game, tracker: { update, forfeitAt, offlineSince } }) {
  const playing = room.status === "playing" && !update?.result;
  const now = useNow(playing && (forfeitAt !== undefined || offlineSince !== undefined));
  if (!playing) return null;
  const face = (/** @type {number} */ millis) => html`<b role="timer" aria-live="off">${formatClock(millis)}</b>`;
  const firstMove = (/** @type {number} */ seat) => Boolean(update?.clocksWaiting?.includes(seat));
  const otherwise = (/** @type {number} */ seat) => {
    const effect = afterForfeit(room, game, seat);
    const penalty = PENALTIES[effect][seat === room.seat ? "own" : "other"];
    return `, or ${effect === "end" && update?.abortable ? "the game is called off" : penalty}.`;
  };

  if (offlineSince !== undefined) {
    if (room.seat === undefined || !room.limits?.away || ownPlayer(room)?.forfeited) return null;
    // The server cannot be asked, so this counts from when the page noticed.
    const away = offlineSince + 1000 * room.limits.away - now;
    const left = Math.min(away, timeToForfeit(forfeitAt, room.seat, now) ?? away);
    return html`<${Alert} kind="countdown">
      ${
        left > 0
          ? html`You are offline. Get back within about ${face(left)}${otherwise(room.seat)}`
          : `You have been offline for so long that the game may have ${afterForfeit(room, game, room.seat) === "end" ? "ended" : "gone on without you"}.`
      }
    <//>`;
  }

  const due = room.players.flatMap((player, seat) => {
    const left = timeToForfeit(forfeitAt, seat, now);
    const warning = firstMove(seat) ? FIRST_MOVE_WARNING_MS : IDLE_WARNING_MS;
    if (left === undefined || (player?.connected && left > warning)) return [];
    return { seat, left, task: player?.connected ? "to move" : "to come back" };
  });
  // Only the player's own and the most urgent other are shown, since an alert for each of many would hide the board.
  const [soonest] = due.filter(({ seat }) => seat !== room.seat).sort((one, other) => one.left - other.left);
  // While a real-time match runs it waits for nobody, so the plates say enough.
  const waits = !game.realTime || update?.paused;
  return due
    .filter((each) => (waits && each === soonest) || each.seat === room.seat)
    .map(({ seat, left, task }) => {
      return html`<${Alert} key=${seat} kind="countdown">
      ${
        seat === room.seat
          ? html`Move within ${face(left)}${otherwise(seat)}`
          : html`<bdi>${nameAt(room, seat)}</bdi> has ${face(left)} ${task}${otherwise(seat)}`
      }
    <//>`;
    });
}
