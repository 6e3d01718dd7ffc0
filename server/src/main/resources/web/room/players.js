import { classes, html, useEffect, useState } from "parlour";
import { useApp } from "../app.js";
import { clockFace, nameAt } from "../parts/words.js";

const HURRY_MS = 20000;

/**
 * Who is here, whose turn it is, and the clocks.
 *
 * @param {object} props
 * @param {import("parlour").Room} props.room
 * @param {import("../net/protocol.js").Update} props.update
 * @param {number} [props.heardAt] when the clocks were read; without it they stand still
 * @param {boolean} props.world
 * @param {boolean} props.held the board is still telling the story, so nothing here may give the result away
 */
export function Players({ room, update, heardAt, world, held }) {
  const online = useApp().connection.state === "online";
  const [now, setNow] = useState(0);
  const running = online && heardAt !== undefined && Boolean(update.clocks) && !update.result;
  useEffect(() => {
    const timer = running ? setInterval(() => setNow(performance.now()), 200) : undefined;
    return () => clearInterval(timer);
  }, [running]);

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
    const left = clock === undefined ? undefined : clock - (moving ? Math.max(0, now - (heardAt ?? now)) : 0);
    const face = classes("clock", left !== undefined && left < HURRY_MS && "hurry");
    const notes = [
      seat === room.seat && "you",
      player?.bot && !player.level && "bot",
      room.rated && player?.rating && player.rating - (held ? (player.ratingChange ?? 0) : 0),
      !player?.connected && "away",
    ];
    return (
      player &&
      html`<div class=${classes("plate", moving && "moving", !player.connected && "away")}>
        <span class="who"><bdi>${player.name}</bdi><small>${notes.filter(Boolean).join(" · ")}</small></span>
        ${left !== undefined && html`<span role="timer" class=${face}>${clockFace(left)}</span>`}
      </div>`
    );
  };
  return html`<section class=${classes("players", seats.length === 2 && "pair")} aria-label="Players">
    ${seats.map(plate)} ${!world && html`<p role="status" class=${classes("turn", mine && "mine")}>${turn}</p>`}
  </section>`;
}
