// Keeps a place in the queue across reconnections, and tells the match from the player's other rooms.
import { Emitter } from "./emitter.js";
import { ParlourError, isDisconnection } from "./errors.js";

/** @typedef {import("./types.js").Message} Message */

/** @extends {Emitter<{queued: import("./protocol.js").QueuedMessage, matched: string, failed: ParlourError}>} */
export class QueueEntry extends Emitter {
  #connection;
  #terms;
  #otherRooms;
  #unsubscribe;
  #wanted = true;

  /**
   * @param {import("./connection.js").Connection} connection
   * @param {{game: string}} terms the fields of `queue`
   * @param {Iterable<string>} otherRooms the codes of the rooms in which the player already has a seat
   */
  constructor(connection, terms, otherRooms) {
    super();
    this.#connection = connection;
    this.#terms = terms;
    this.#otherRooms = new Set(otherRooms);
    this.#unsubscribe = connection.on("message", (message) => this.#receive(message));
    this.#ask();
  }

  /** Gives up the place, unless the wait has already ended. */
  cancel() {
    if (this.#end()) this.#connection.release({ type: "unqueue" });
  }

  #end() {
    const wanted = this.#wanted;
    this.#wanted = false;
    this.#unsubscribe();
    return wanted;
  }

  #ask() {
    this.#connection.ask({ ...this.#terms, type: "queue" }).then(
      (answer) => {
        if (answer.type === "room") this.#match(answer.room);
        else if (answer.type === "queued" && this.#wanted) this.emit("queued", answer);
      },
      (error) => isDisconnection(error) || this.#fail(error),
    );
  }

  /** @param {string} code */
  #match(code) {
    if (this.#end()) this.emit("matched", code);
  }

  /** @param {ParlourError} error */
  #fail(error) {
    if (!this.#wanted) return;
    this.cancel();
    this.emit("failed", error);
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "welcome") {
      const matchedMeanwhile = message.rooms.find((code) => !this.#otherRooms.has(code));
      if (matchedMeanwhile) this.#match(matchedMeanwhile);
      else this.#ask();
    } else if (message.type === "notice") {
      if (message.code === "replaced" && !message.room) this.#fail(new ParlourError(message));
      else if (message.code === "invited" && message.room) this.#otherRooms.add(message.room);
    } else if (message.type === "activity") {
      // A match is full from the start, so this room was opened on another connection.
      if (!message.full || message.game !== this.#terms.game) this.#otherRooms.add(message.room);
    } else if (message.type === "room" && message.seat !== undefined && !this.#otherRooms.has(message.room)) {
      if (message.re === undefined && message.game === this.#terms.game) this.#match(message.room);
      else this.#otherRooms.add(message.room);
    }
  }
}
