// Shows the players of a room, whose turn it is, and the clocks.
import { classes, html, useNow } from "parlour";
import { formatClock, nameAt, ratingText } from "../parts/text.js";
import { timeToForfeit } from "./countdown.js";

const HURRY_MS = 20000;
/** A longer limit on a move, such as the day allowed against a bot, is not worth a timer. */
const IDLE_SHOWN_MS = 3600000;

/**
 * @param {object} props
 * @param {import("parlour").Room} props.room
 * @param {import("../net/protocol.js").Update} props.update
 * @param {number} [props.updatedAt] when the clocks were read; without it they stand still
 * @param {import("./room-tracker.js").RoomState["forfeitAt"]} [props.forfeitAt]
 * @param {boolean} props.world
 * @param {boolean} props.held the board is still animating, so nothing here may give the result away
 */
export function Players({ room, update, updatedAt, forfeitAt, world, held }) {
  const now = useNow(updatedAt !== undefined && Boolean(update.clocks ?? forfeitAt) && !update.result);

  const first = room.seat ?? 0;
  const seats = room.players.map((_, index) => (first + index) % room.players.length);
  const mine = room.seat !== undefined && update.toMove.includes(room.seat);
  const ending = held ? "In play…" : "Game over";
  const turn = update.result
    ? ending
    : mine
      ? "Your turn"
      : `Waiting for ${update.toMove.map((seat) => nameAt(room, seat)).join(" and ")}`;
  const plate = (/** @type {number} */ seat) => {
    const player = room.players[seat];
    const moving = !world && update.toMove.includes(seat);
    const clock = update.clocks?.[seat];
    const left = clock === undefined ? undefined : clock - (moving ? Math.max(0, now - (updatedAt ?? now)) : 0);
    const idle = left === undefined && moving && player?.connected ? timeToForfeit(forfeitAt, seat, now) : undefined;
    const face = classes("clock", (left ?? idle ?? Infinity) < HURRY_MS && "hurry");
    const rating = room.rated && player?.rating && player.rating - (held ? (player.ratingChange ?? 0) : 0);
    const notes = [
      seat === room.seat && "you",
      !player?.level && (player?.bot ? "bot" : player?.guest && "guest"),
      rating && ratingText(rating, player?.provisional),
      !player?.connected && "away",
    ];
    return (
      player &&
      html`<div class=${classes("plate", moving && "moving", !player.connected && "away")}>
        <span class="who"><bdi>${player.name}</bdi><small>${notes.filter(Boolean).join(" · ")}</small></span>
        ${left !== undefined && html`<span role="timer" class=${face}>${formatClock(left)}</span>`}
        ${idle !== undefined && idle < IDLE_SHOWN_MS && html`<span role="timer" class=${classes(face, "idle")}>${formatClock(idle)} <small>to move</small></span>`}
      </div>`
    );
  };
  return html`<section class=${classes("players", seats.length === 2 && "pair")} aria-label="Players">
    ${seats.map(plate)} ${!world && html`<p role="status" class=${classes("turn", mine && "mine")}>${turn}</p>`}
  </section>`;
}
