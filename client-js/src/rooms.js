// Keeps the rooms that a client is in, one object for each.
import { until } from "./emitter.js";
import { ParlourError } from "./errors.js";
import { RoomTracker } from "./room-tracker.js";
import { Room } from "./room.js";

/** @typedef {{tracker: RoomTracker, room: Room}} Entry */

const NEVER_STARTED = { code: "game_over", message: "The room closed before its game began." };
const LEFT = { code: "left", message: "You have left this room." };

export class Rooms {
  #connection;
  #onLeft;
  /** @type {Map<string, Entry>} */
  #entries = new Map();

  /**
   * @param {import("./connection.js").Connection} connection
   * @param {(code: string) => void} onLeft told of a room that the player has left
   */
  constructor(connection, onLeft) {
    this.#connection = connection;
    this.#onLeft = onLeft;
    connection.on("message", (message) => {
      // The room is made at once, because its first update may come before a promise has resolved.
      if (message.type === "room" && !this.#entries.has(message.room)) {
        this.#add(message.room, message.seat === undefined).tracker.receive(message);
      } else if (message.type === "notice" && message.code === "closed" && message.room) {
        this.#remove(message.room, new ParlourError({ code: "room_closed", message: message.message }));
      }
    });
  }

  /** @param {string} code */
  has(code) {
    return this.#entries.has(code);
  }

  /**
   * Gives a room into which the server has put the player, joining it if that was on an earlier socket.
   *
   * @param {string} code
   */
  get(code) {
    const entry = this.#entries.get(code);
    return entry ? ready(entry) : this.enter(code, false);
  }

  /**
   * @param {string} code
   * @param {boolean} watching
   * @param {number} [seat]
   */
  async enter(code, watching, seat) {
    const entry = this.#entries.get(code) ?? this.#add(code, watching);
    const { tracker } = entry;
    const before = { watching: tracker.watching, problem: tracker.problem };
    // Watching a game of one's own does not give up the seat.
    tracker.watching &&= watching;
    tracker.problem = undefined;
    await tracker.enter(seat);
    try {
      await until(tracker, () => (tracker.problem ? undefined : tracker.room));
    } catch (error) {
      if (!tracker.room) this.#remove(code, /** @type {ParlourError} */ (error));
      else if (!this.#connection.error) Object.assign(tracker, before);
      throw error;
    }
    return ready(entry);
  }

  /**
   * @param {string} code
   * @param {boolean} watching
   */
  #add(code, watching) {
    const tracker = new RoomTracker(this.#connection, code, watching);
    const keep = () => {
      if (!this.#entries.has(code)) this.#entries.set(code, entry);
      tracker.start();
    };
    const forget = () => {
      if (!tracker.problem) this.#onLeft(code);
      if (this.#entries.get(code) === entry) this.#remove(code, new ParlourError(LEFT));
    };
    const enterRematch = (/** @type {string} */ next) => this.get(next);
    /** @type {Entry} */
    const entry = { tracker, room: new Room(tracker, { keep, forget, enterRematch }) };
    // The server closes such a room without a notice.
    tracker.on("change", () => tracker.neverStarted && this.#remove(code, new ParlourError(NEVER_STARTED)));
    keep();
    return entry;
  }

  /**
   * @param {string} code
   * @param {ParlourError} why
   */
  #remove(code, why) {
    const entry = this.#entries.get(code);
    this.#entries.delete(code);
    entry?.tracker.stop(why);
  }
}

/**
 * Waits for the update that follows the `room` of a game that has started.
 *
 * @param {Entry} entry
 */
const ready = ({ tracker, room }) =>
  until(tracker, () =>
    tracker.update || tracker.neverStarted || tracker.room?.status === "waiting" ? room : undefined,
  );
