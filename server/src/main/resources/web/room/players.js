// Shows the players of a room, whose turn it is, and the clocks.
import { classes, html, useNow } from "parlour";
import { clocksAfter } from "parlour-client/room-tracker.js";
import { formatClock, nameAt, namesAt, ratingText } from "../parts/text.js";
import { timeToForfeit } from "./countdown.js";
import { hasManySeats, isOut, kindOf, ownPlayer } from "./seats.js";

const HURRY_MS = 20000;
/** A game's own timers are short, so they turn urgent later than a clock does. */
const TIMER_HURRY_MS = 5000;
/** Below this, a clock shows tenths of a second. */
const TENTHS_MS = 10000;
const TENTHS_REDRAW_MS = 50;
const MOST_IN_A_ROW = 4;
/** A longer limit on a move, such as the day allowed against a bot, is not worth a timer. */
const IDLE_SHOWN_MS = 3600000;

/**
 * @param {object} props
 * @param {import("parlour").Room} props.room
 * @param {import("parlour").GameInfo} props.game
 * @param {import("parlour").GameModule} [props.module]
 * @param {import("../net/protocol.js").Update} props.update
 * @param {number} [props.updatedAt] when the clocks were read; without it they stand still
 * @param {import("./room-tracker.js").RoomState["forfeitAt"]} [props.forfeitAt]
 * @param {number} [props.timerAt] when the game's own timer runs out, if it is to be shown here
 * @param {boolean} props.held the board is still animating, so nothing here may give the result away
 */
export function Players({ room, game, module, update, updatedAt, forfeitAt, timerAt, held }) {
  const hasTurns = !game.dropIn && !game.realTime;
  const statuses = seatStatuses(room, module, update);
  const now = performance.now();
  const many = hasManySeats(room) && !game.dropIn;
  const clocks = clocksAfter(update, now - (updatedAt ?? now));
  useNow(
    updatedAt !== undefined && Boolean(update.clocks ?? forfeitAt ?? timerAt) && !update.result,
    clocks?.some((left, seat) => left < TENTHS_MS && update.toMove.includes(seat)) ? TENTHS_REDRAW_MS : undefined,
  );
  const waits = (/** @type {number} */ seat) => !update.result && Boolean(update.clocksWaiting?.includes(seat));
  const first = room.seat ?? 0;
  const seats = room.players.map((_, index) => (first + index) % room.players.length);

  /** Gives the time that a seat whose clock does not run has left for its move, if that is worth showing. */
  const idleTime = (/** @type {number} */ seat) => {
    const counts =
      hasTurns && (!update.clocks || waits(seat)) && update.toMove.includes(seat) && room.players[seat]?.connected;
    const left = counts ? timeToForfeit(forfeitAt, seat, now) : undefined;
    return left !== undefined && left < IDLE_SHOWN_MS ? left : undefined;
  };
  const plate = (/** @type {number} */ seat) => {
    const player = room.players[seat];
    if (!player) return null;
    const moving = !game.dropIn && update.toMove.includes(seat);
    const left = clocks?.[seat];
    const idle = many ? undefined : idleTime(seat);
    const name = nameAt(room, seat);
    const { out = false, score } = statuses[seat] ?? {};
    const notes = notesOn(room, player, seat, held, out);
    return html`<div class=${classes("plate", moving && hasTurns && "moving", !player.connected && "away", (out || isOut(player)) && "out")}
      data-team=${teamIndex(room, player)} title=${many ? `${name} ${notes}` : undefined}>
      ${module?.SeatMark && html`<${module.SeatMark} seat=${seat} />`}
      <span class="who"><bdi>${name}</bdi><small>${notes}</small></span>
      ${score !== undefined && html`<b class="seat-score"><span class="visually-hidden">Score </span>${score}</b>`}
      <${PlateClock} left=${left} idle=${idle} waiting=${waits(seat)} />
    </div>`;
  };

  const mine = room.seat !== undefined && update.toMove.includes(room.seat) && !ownPlayer(room)?.standIn;
  const turn = update.result
    ? held
      ? "In play…"
      : "Game over"
    : mine
      ? "Your turn"
      : waitingText(room, update.toMove);
  // The plates of many are too narrow for the time to move, so it stands beside the turn, unless the game times its turns.
  const idle =
    many && update.timerIn === undefined ? seats.map(idleTime).find((left) => left !== undefined) : undefined;
  const timer = timerAt === undefined ? idle : Math.max(0, timerAt - now);
  const hurry = timer !== undefined && timer < (timerAt === undefined ? HURRY_MS : TIMER_HURRY_MS);
  const columns = Math.ceil(seats.length / Math.ceil(seats.length / MOST_IN_A_ROW));
  return html`<section class=${classes("players", seats.length === 2 && "pair", many && "many")} aria-label="Players"
    style=${{ "--columns": String(columns) }}>
    ${seats.map(plate)}
    ${
      (hasTurns || timer !== undefined) &&
      html`<div class="turn-line">
        ${hasTurns && html`<p role="status" class=${classes("turn", mine && "mine")}>${turn}</p>`}
        ${timer !== undefined && html`<span role="timer" class=${classes("clock", "time-left", hurry && "hurry")}>${formatClock(timer)}</span>`}
      </div>`
    }
  </section>`;
}

/**
 * @param {object} props
 * @param {number} [props.left] on the seat's clock
 * @param {number} [props.idle] the time for this move, while no clock runs
 * @param {boolean} props.waiting the clock starts only after the seat's first move
 */
function PlateClock({ left, idle, waiting }) {
  const face = classes("clock", ((waiting ? idle : (left ?? idle)) ?? Infinity) < HURRY_MS && "hurry");
  if (left === undefined) {
    return (
      idle !== undefined &&
      html`<span role="timer" class=${classes(face, "idle")}>${formatClock(idle)} <small>to move</small></span>`
    );
  }
  if (!waiting) return html`<span role="timer" class=${face}>${clockFace(left)}</span>`;
  return html`<span role="timer" class=${classes(face, "idle", "waiting")} title="This clock starts after the first move">
    ${formatClock(left)} <small>${idle === undefined ? "not started" : `move in ${formatClock(idle)}`}</small>
  </span>`;
}

/** @param {number} millis */
function clockFace(millis) {
  const tenths = Math.ceil(millis / 100);
  return tenths * 100 < TENTHS_MS ? `0:0${(tenths / 10).toFixed(1)}` : formatClock(millis);
}

/**
 * Asks a game's module what it has to add to each plate.
 *
 * @param {import("parlour").Room} room
 * @param {import("parlour").GameModule | undefined} module
 * @param {import("../net/protocol.js").Update} update
 */
export const seatStatuses = (room, module, { view }) =>
  room.players.map((_, seat) => module?.seatStatus?.(/** @type {never} */ (view), seat));

/**
 * @param {import("parlour").Room} room
 * @param {number[]} toMove empty where the game keeps the turn secret, or waits for a timer
 */
function waitingText(room, toMove) {
  if (toMove.some((seat) => seat === room.seat)) return "A bot moves for you";
  return toMove.length === 0 ? "Waiting…" : `Waiting for ${namesAt(room, toMove)}`;
}

/**
 * Numbers the teams from 0 in the order of their seats, whatever numbers the game gives them.
 *
 * @param {import("parlour").Room} room
 * @param {import("../net/protocol.js").Occupant} player
 */
const teamIndex = ({ players }, { team }) =>
  team === undefined ? undefined : [...new Set(players.map((each) => each?.team))].indexOf(team);

/**
 * Gives the line under a name. What matters most comes first, because a narrow plate cuts the rest off.
 *
 * @param {import("parlour").Room} room
 * @param {import("../net/protocol.js").Occupant} player
 * @param {number} seat
 * @param {boolean} held
 * @param {boolean} out by the rules
 */
function notesOn(room, player, seat, held, out) {
  const team = teamIndex(room, player);
  const side =
    room.seat === undefined
      ? `team ${(team ?? 0) + 1}`
      : player.team === ownPlayer(room)?.team
        ? "partner"
        : "opponent";
  const rating = room.rated && player.rating && player.rating - (held ? (player.ratingChange ?? 0) : 0);
  const absence = player.standIn ? "bot plays" : out || player.forfeited ? "out" : !player.connected && "away";
  const notes = [
    seat === room.seat ? "you" : team !== undefined && side,
    kindOf(room, seat),
    rating && ratingText(rating, player.provisional),
  ];
  return (hasManySeats(room) ? [absence, ...notes] : [...notes, absence]).filter(Boolean).join(" · ");
}
