// Keeps the state of one room, and enters the room again after each reconnection.
import { Emitter } from "./emitter.js";
import { ParlourError, isDisconnection } from "./errors.js";

/** @typedef {import("./types.js").Message} Message */

/**
 * @template V the game's view
 * @template E its events
 * @typedef {{from: number, total: number, frames: {view: V, events: E[], toMove: number[], clocks?: number[]}[]}} History
 */

const CHAT_KEPT = 200;

/**
 * Reads a room's code from a link, which may have caught a dash or a sentence's full stop on its way.
 *
 * @param {string} typed
 */
export const roomCode = (typed) => typed.replace(/[^a-z0-9]/gi, "").toUpperCase();

/**
 * Gives each seat's milliseconds left, some time after an update came.
 *
 * @param {{clocks?: number[], clocksWaiting?: number[], toMove: number[], paused?: boolean}} update
 * @param {number} elapsed
 */
export const clocksAfter = ({ clocks, clocksWaiting, toMove, paused }, elapsed) =>
  clocks?.map((left, seat) => {
    const runs = toMove.includes(seat) && !paused && !clocksWaiting?.includes(seat);
    return runs ? Math.max(0, left - Math.max(0, elapsed)) : left;
  });

/** @param {{forfeitIn?: (number | null)[]}} message */
const deadlines = ({ forfeitIn }) => forfeitIn?.map((millis) => (millis === null ? null : performance.now() + millis));

/**
 * Its `change` event follows each change, with the message that brought it, if one did. Times are by `performance.now`.
 *
 * @extends {Emitter<{change: Message | undefined}>}
 */
export class RoomTracker extends Emitter {
  /** @type {import("./protocol.js").RoomMessage | undefined} */
  room;
  /** @type {import("./protocol.js").UpdateMessage | undefined} */
  update;
  updatedAt = 0;
  /** By seat, when absence or idleness will end the game. @type {(number | null)[] | undefined} */
  forfeitAt;
  /** When the connection was lost, until the room has been entered again. @type {number | undefined} */
  offlineSince;
  /** @type {import("./protocol.js").Chat[]} */
  chat = [];
  /** The player has left their seat to a bot for good, and watches. */
  resigned = false;
  /** The room was aborted before its game began, so no update will come. */
  neverStarted = false;
  /** The code of the game that followed this one. @type {string | undefined} */
  rematch;
  /** Why the player is not, or no longer, in the room. @type {ParlourError | undefined} */
  problem;
  #connection;
  /** The seat to ask for, until the server has answered. @type {number | undefined} */
  #wantedSeat;
  #entering = Promise.resolve();
  /** @type {Promise<unknown>} */
  #lastMove = Promise.resolve();
  #lastInput = 0;
  /** @type {(() => void)[]} */
  #subscriptions = [];

  /**
   * @param {import("./connection.js").Connection} connection
   * @param {string} code
   * @param {boolean} watching
   */
  constructor(connection, code, watching) {
    super();
    this.#connection = connection;
    this.code = code;
    this.watching = watching;
  }

  /** Begins to follow the connection's messages. */
  start() {
    this.stop();
    this.#subscriptions = [
      this.#connection.on("message", (message) => this.receive(message)),
      this.#connection.on("state", (state) => {
        if (state === "lost") this.offlineSince ??= performance.now();
        if (state === "closed") this.problem = this.#connection.error;
        this.emit("change", undefined);
      }),
    ];
  }

  /** @param {ParlourError} [why] */
  stop(why) {
    this.#subscriptions.splice(0).forEach((unsubscribe) => unsubscribe());
    if (!why) return;
    this.problem = why;
    this.emit("change", undefined);
  }

  /**
   * Joins or watches, now or at the next connection. A refusal becomes the `problem`.
   *
   * @param {number} [seat]
   */
  enter(seat) {
    this.#wantedSeat = seat;
    return (this.#entering = this.#askToEnter());
  }

  async #askToEnter() {
    const type = this.watching || this.resigned ? "watch" : "join";
    try {
      await this.#connection.ask({ type, room: this.code, seat: this.#wantedSeat });
      this.problem = this.offlineSince = undefined;
    } catch (error) {
      if (isDisconnection(error)) return;
      const why = /** @type {ParlourError} */ (error);
      if (type === "join" && why.code === "room_full" && why.reason === "resigned") {
        this.resigned = true;
        await this.#askToEnter();
        return;
      }
      this.problem = why;
    }
    this.#wantedSeat = undefined;
    this.emit("change", undefined);
  }

  /**
   * Sends a request about this room.
   *
   * @param {string} type
   * @param {object} [fields]
   */
  async ask(type, fields) {
    const request = { type, room: this.code, ...fields };
    try {
      return await this.#connection.ask(request);
    } catch (error) {
      if (/** @type {ParlourError} */ (error).code !== "not_in_room") throw error;
      // After a reconnection, a request can overtake a `join` that the server has put off as `unavailable`.
      await this.#entering;
      if (this.problem) throw this.problem;
      return this.#connection.ask(request);
    }
  }

  /**
   * Moves go one at a time, since each must quote the turn that the last has led to.
   *
   * @param {unknown} move
   */
  move(move) {
    const answer = this.#lastMove.then(() => this.ask("move", { move, turn: this.update?.turn }));
    this.#lastMove = answer.catch(() => {});
    return answer;
  }

  /**
   * @template V, E
   * @param {{from?: number, size?: number}} page
   */
  async history({ from, size }) {
    const answer = /** @type {import("./protocol.js").HistoryMessage} */ (await this.ask("history", { from, size }));
    return /** @type {History<V, E>} */ ({ from: answer.from, total: answer.total, frames: answer.frames });
  }

  /**
   * @param {unknown} input
   * @returns {number | undefined} its `n`, or nothing if it could not be sent
   */
  input(input) {
    if (this.offlineSince !== undefined) return undefined;
    // After a reload the server still has the number of the last page's last input.
    const n = (this.#lastInput = Math.max(this.#lastInput, this.update?.ack ?? 0) + 1);
    return this.#connection.tell({ type: "input", room: this.code, input, n }) ? n : undefined;
  }

  /** @param {Message} message */
  receive(message) {
    if (message.type === "welcome") {
      // Two clients that both came back after `replaced` would take the seat from each other for ever.
      if (this.problem?.code !== "replaced") this.enter(this.#wantedSeat);
      return;
    }
    if (message.type === "room" && message.rematchOf === this.code) this.rematch = message.room;
    else if (!("room" in message) || message.room !== this.code) return;
    else if (message.type === "room") this.#noteRoom(message);
    else if (message.type === "update") {
      this.update = message;
      this.updatedAt = performance.now();
      this.forfeitAt = deadlines(message);
    } else if (message.type === "chat") this.chat = [...this.chat, message].slice(-CHAT_KEPT);
    else if (message.type === "chatLog") this.chat = message.lines;
    else if (message.type !== "notice") return;
    else if (message.code === "replaced") this.problem = new ParlourError(message);
    this.emit("change", message);
  }

  /** @param {import("./protocol.js").RoomMessage} room */
  #noteRoom(room) {
    this.resigned ||= room.status === "playing" && room.seat === undefined && this.room?.seat !== undefined;
    this.room = room;
    this.forfeitAt = deadlines(room);
    this.rematch ??= room.rematch;
    if (room.status === "over" && !this.update) this.#checkStarted();
  }

  /** The update of a game that did begin comes right after its `room`, and so before the answer to a ping. */
  async #checkStarted() {
    const answered = await this.#connection.ask({ type: "ping" }).catch(() => undefined);
    this.neverStarted = Boolean(answered) && !this.update;
    if (this.neverStarted) this.emit("change", undefined);
  }
}
