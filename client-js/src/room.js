// Presents one room to a program: its state as properties, and its requests as promises.
import { Emitter, until } from "./emitter.js";
import { ParlourError } from "./errors.js";
import { clocksAfter } from "./room-tracker.js";

/** @import { Games } from "./games.js" */
/** @import { RoomTracker } from "./room-tracker.js" */

/**
 * What a room needs of its client.
 *
 * @typedef {object} RoomOwner
 * @property {() => void} keep follows the room's messages, also if they had stopped
 * @property {() => void} forget
 * @property {(code: string) => Promise<unknown>} enterRematch
 */

/** @template {keyof Games} [G=keyof Games] */
export class Room {
  #tracker;
  #owner;
  /** @type {Emitter<import("./types.js").RoomEvents<G>>} */
  #events = new Emitter();
  /** The last `turn` that `nextTurn` reported. */
  #turnGiven = -1;

  /**
   * A room comes from the client's `create`, `queue`, `join` or `watch`.
   *
   * @param {RoomTracker} tracker
   * @param {RoomOwner} owner
   */
  constructor(tracker, owner) {
    this.#tracker = tracker;
    this.#owner = owner;
    tracker.on("change", (message) => {
      if (!tracker.room) return;
      if (message?.type === "update" && this.update) this.#events.emit("update", this.update);
      else if (message?.type === "chat") this.#events.emit("chat", message);
      this.#events.emit("change", undefined);
    });
  }

  /**
   * @template {keyof import("./types.js").RoomEvents<G>} N
   * @param {N} event `change` follows anything that may need drawing again
   * @param {(value: import("./types.js").RoomEvents<G>[N]) => void} listener
   * @returns {() => void} removes the listener
   */
  on(event, listener) {
    return this.#events.on(event, listener);
  }

  /** The last `room` message, which also has the clock, the offers and the limits. */
  get info() {
    return /** @type {import("./protocol.js").RoomMessage} */ (this.#tracker.room);
  }

  /** The last `update`, once the game has started. */
  get update() {
    return /** @type {import("./types.js").GameUpdate<G> | undefined} */ (this.#tracker.update);
  }

  get code() {
    return this.#tracker.code;
  }

  get game() {
    return /** @type {G} */ (this.info.game);
  }

  /** It is undefined for a watcher. */
  get seat() {
    return this.info.seat;
  }

  /** @returns {"waiting" | "playing" | "over"} `playing` only once there is a view */
  get status() {
    if (this.result) return "over";
    return this.update ? "playing" : "waiting";
  }

  get players() {
    return this.info.players;
  }

  /** The game as this player may see it. It is undefined until the game starts, so check `status` before drawing. */
  get view() {
    return /** @type {import("./types.js").View<G>} */ (this.update?.view);
  }

  /** The player's moves, if it is their turn and the game lists them. */
  get legal() {
    return this.update?.legal ?? [];
  }

  get toMove() {
    return this.update?.toMove ?? [];
  }

  get myTurn() {
    return this.seat !== undefined && this.toMove.includes(this.seat);
  }

  /** @returns {import("./protocol.js").Result | undefined} */
  get result() {
    return this.#tracker.neverStarted ? { winner: null, reason: "aborted", seed: "" } : this.update?.result;
  }

  /** The recent chat, oldest first. */
  get chatLog() {
    return this.#tracker.chat;
  }

  /** Why this client is no longer in the room, such as `replaced`. */
  get error() {
    return this.#tracker.problem;
  }

  /** Gives each seat's milliseconds left now, or undefined for a game with no clock. */
  clocks() {
    return this.update && clocksAfter(this.update, performance.now() - this.#tracker.updatedAt);
  }

  /**
   * Waits for the player's next turn. It gives true once for each turn, and again after a move was refused.
   *
   * @returns {Promise<boolean>} false once the game is over, or the player has left
   */
  nextTurn() {
    return until(this.#tracker, () => {
      if (this.status === "over" || this.error?.code === "left") return false;
      if (this.error || !this.myTurn || !this.update || this.update.turn === this.#turnGiven) return undefined;
      this.#turnGiven = this.update.turn;
      return true;
    });
  }

  /** Waits for the game's result. */
  finished() {
    return until(this.#tracker, () => this.result);
  }

  /**
   * Makes a move, which counts once however often it has to be sent.
   *
   * @param {import("./types.js").Move<G>} move
   */
  async move(move) {
    try {
      this.#checkPresent();
      await this.#tracker.move(move);
    } catch (error) {
      this.#turnGiven = -1;
      throw error;
    }
  }

  /**
   * Steers in a real-time game.
   *
   * @param {import("./types.js").Move<G>} input
   * @returns {number | undefined} its `n`, which `update.ack` reaches once a tick has taken it. Offline nothing is sent.
   */
  input(input) {
    return this.error ? undefined : this.#tracker.input(input);
  }

  /** @param {import("./protocol.js").Level} [bot] fills the free seats with bots of this level */
  start(bot) {
    return this.#askToReach("playing", "start", { bot });
  }

  /**
   * @param {number} seat
   * @param {import("./protocol.js").Level} [bot] with none, the seat's bot is removed
   */
  seatBot(seat, bot) {
    return this.#ask("seatBot", { seat, bot });
  }

  resign() {
    return this.#askToReach("over", "resign");
  }

  abort() {
    return this.#askToReach("over", "abort");
  }

  /** Offers or accepts a draw, or with false declines or withdraws one. */
  draw(accept = true) {
    return this.#askToReach("over", "draw", { accept });
  }

  /** Asks for or grants a takeback, or with false declines or withdraws one. `update.undoable` says if one may ask. */
  async takeback(accept = true) {
    this.#checkPresent();
    // With `seq`, the server refuses one that crosses a move, or that is sent again after it was granted.
    await this.#tracker.ask("takeback", { accept, seq: this.update?.seq });
  }

  /**
   * Fetches a page of the game's positions, as this player saw them. Frame 0 is the start, and `total - 1` the present.
   *
   * @param {{from?: number, size?: number}} [page] with no `from`, the last page
   * @returns {Promise<import("./room-tracker.js").History<Games[G]["view"], Games[G]["event"]>>}
   */
  history(page = {}) {
    return this.#tracker.history(page);
  }

  /** @param {string} text */
  chat(text) {
    return this.#ask("chat", { text });
  }

  /**
   * Offers or accepts a rematch. It rejects with `rematch_declined` if the offer is declined or lapses.
   *
   * @returns {Promise<Room<G>>} the new room, once all have agreed
   */
  async rematch() {
    const tracker = this.#tracker;
    if (!tracker.rematch) await this.#ask("rematch");
    const stands = () => this.info.offers.rematch.some((seat) => seat === this.seat);
    const code = await until(tracker, () => tracker.rematch ?? (stands() ? undefined : null));
    if (code) return /** @type {Promise<Room<G>>} */ (this.#owner.enterRematch(code));
    throw new ParlourError({
      code: "rematch_declined",
      message: "The offer of a rematch was declined, or has lapsed.",
    });
  }

  /** Declines a rematch, or withdraws the player's own offer. */
  declineRematch() {
    return this.#ask("rematch", { accept: false });
  }

  /** Stops the room's messages. It resigns a running game, and frees the seat in a waiting room. */
  async leave() {
    if (!this.error) await this.#ask("leave");
    this.#owner.forget();
  }

  /**
   * @param {string} type
   * @param {object} [fields]
   */
  async #ask(type, fields) {
    if (this.error?.code === "room_closed") {
      this.#owner.keep();
      await this.#tracker.enter();
    }
    this.#checkPresent();
    await this.#tracker.ask(type, fields);
  }

  /**
   * Sends a request that changes the status. If its answer is lost, it is refused when sent again, although it worked.
   *
   * @param {"playing" | "over"} status
   * @param {string} type
   * @param {object} [fields]
   */
  async #askToReach(status, type, fields) {
    const before = this.status;
    try {
      await this.#ask(type, fields);
    } catch (error) {
      if (this.status === before || this.status !== status) throw error;
    }
  }

  #checkPresent() {
    if (this.error) throw this.error;
  }
}
