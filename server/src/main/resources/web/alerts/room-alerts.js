// Follows one room in which the player sits, and says when it needs them.
import { clocksAfter } from "parlour-client/room-tracker.js";
import { verdict } from "../parts/results.js";

/** @typedef {import("../net/protocol.js").Room} Room */
/** @typedef {import("../net/protocol.js").Update} Update */

const LEAST_LOW_MS = 10000;
const MOST_LOW_MS = 60000;

const OFFERS = { draw: "A draw is offered", takeback: "A takeback is asked for", rematch: "A rematch is offered" };

/**
 * Gives the time at which a clock is low: an eighth of it, within bounds, but so that a very short one does not start low.
 *
 * @param {import("../net/protocol.js").Clock} clock
 */
const lowMillis = ({ initial }) =>
  Math.min((initial * 1000) / 3, Math.max(LEAST_LOW_MS, Math.min(MOST_LOW_MS, (initial * 1000) / 8)));

/** @param {Room} room gives the sentences for the offers that await the player's answer */
const offersIn = ({ offers, seat }) =>
  Object.entries(OFFERS).flatMap(([kind, text]) => {
    const seats = /** @type {Record<string, (number | undefined)[] | undefined>} */ (offers)[kind] ?? [];
    return seats.length > 0 && !seats.includes(seat) ? text : [];
  });

export class RoomAlerts {
  #room;
  #takesTurns;
  #raise;
  /** @type {Update | undefined} */
  #update;
  #warned = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {Room} room
   * @param {boolean} takesTurns
   * @param {(kind: import("./sounds.js").Sound, text: string) => void} raise
   */
  constructor(room, takesTurns, raise) {
    this.#room = room;
    this.#takesTurns = takesTurns;
    this.#raise = raise;
  }

  /** @param {Room} room */
  noteRoom(room) {
    const before = offersIn(this.#room);
    this.#room = room;
    const offer = offersIn(room).find((text) => !before.includes(text));
    if (offer) this.#raise("offer", offer);
    if (!this.#hasTurn()) this.stop();
  }

  /** @param {Update} update */
  noteUpdate(update) {
    const before = this.#update;
    const hadTurn = this.#hasTurn();
    this.#update = update;
    if (!before) {
      // A player who comes back to a game that they have moved in knows that it has started.
      if (update.turn === 0 && !update.result) this.#raise("start", "Your game has started");
    } else if (update.result && !before.result) this.#raise("end", verdict(update.result, this.#room));
    else if (this.#hasTurn() && !hadTurn) this.#raise("turn", "Your turn");
    this.#watchTheTime(update);
  }

  stop() {
    clearTimeout(this.#timer);
  }

  #hasTurn() {
    const { seat, players } = this.#room;
    const mayMove = this.#update?.toMove.some((each) => each === seat) && !this.#update.result;
    return this.#takesTurns && Boolean(mayMove) && !players[seat ?? 0]?.standIn;
  }

  /**
   * Warns once when time runs short, and again only after the player has had plenty. It sets one timer, because a
   * hidden tab may run a repeating one only once a minute.
   *
   * @param {Update} update
   */
  #watchTheTime(update) {
    this.stop();
    const { clock, seat = 0 } = this.#room;
    const left = update.clocks?.[seat] ?? Infinity;
    const runs = clocksAfter(update, 1)?.[seat] !== left;
    const low = clock ? lowMillis(clock) : 0;
    const forfeitIn = update.forfeitIn?.[seat] ?? Infinity;
    this.#warned &&= left <= 2 * low || forfeitIn <= 2 * LEAST_LOW_MS;
    const delay = Math.min(runs ? left - low : Infinity, forfeitIn - LEAST_LOW_MS);
    // A longer delay than setTimeout can hold would end at once.
    if (this.#warned || !this.#hasTurn() || delay >= 2 ** 31) return;
    this.#timer = setTimeout(() => {
      this.#warned = true;
      this.#raise("hurry", "Time is short");
    }, delay);
  }
}
