// Keeps one tournament's standings, and follows it again after each reconnection.
import { Emitter } from "./emitter.js";
import { isDisconnection } from "./errors.js";

/** @import { Connection } from "./connection.js" */
/** @import { ParlourError } from "./errors.js" */
/** @import { StandingsMessage } from "./protocol.js" */

/** A connection follows a tournament once, so its followers share that. @type {WeakMap<Connection, Set<Follower>>} */
const followers = new WeakMap();

/** @extends {Emitter<{change: undefined}>} */
export class Follower extends Emitter {
  /** @type {StandingsMessage | undefined} */
  latest;
  /** Why the tournament is not, or no longer, followed. @type {ParlourError | undefined} */
  problem;
  #connection;
  #brief;
  /** @type {(() => void)[]} */
  #subscriptions = [];

  /**
   * @param {Connection} connection
   * @param {string} code
   * @param {boolean} brief the player's own standing and games are enough
   */
  constructor(connection, code, brief) {
    super();
    this.#connection = connection;
    this.code = code;
    this.#brief = brief;
  }

  start() {
    followers.set(this.#connection, (followers.get(this.#connection) ?? new Set()).add(this));
    this.#subscriptions = [
      this.#connection.on("message", (message) => {
        if (message.type === "welcome") this.refresh();
        // What comes before the first answer may be another follower's brief standings.
        else if (message.type === "standings" && this.latest) this.#take(message);
      }),
      this.#connection.on("state", () => this.#connection.error && this.stop(this.#connection.error)),
    ];
    this.refresh();
  }

  /** @param {ParlourError} [why] */
  stop(why) {
    if (!followers.get(this.#connection)?.delete(this)) return;
    this.#subscriptions.splice(0).forEach((unsubscribe) => unsubscribe());
    const others = this.#sharers();
    if (others.length === 0) this.#connection.release({ type: "unfollow", tournament: this.code });
    else if (!this.#brief) others[0].refresh();
    this.problem = why;
    this.emit("change", undefined);
  }

  /** Asks for the standings, and for each change to them. A refusal becomes the `problem`. */
  async refresh() {
    if (!followers.get(this.#connection)?.has(this)) return;
    const brief = this.#sharers().every((each) => each.#brief);
    try {
      const answer = await this.#connection.ask({ type: "follow", tournament: this.code, brief });
      if (answer.type === "standings" && this.#subscriptions.length > 0) this.#take(answer);
    } catch (error) {
      if (isDisconnection(error)) return;
      this.problem = /** @type {ParlourError} */ (error);
      this.emit("change", undefined);
    }
  }

  /** @param {StandingsMessage} message */
  #take(message) {
    const { code, version } = message.tournament;
    if (code !== this.code || message === this.latest || version < (this.latest?.tournament.version ?? 0)) return;
    this.latest = message;
    this.problem = undefined;
    this.emit("change", undefined);
  }

  #sharers() {
    return [...(followers.get(this.#connection) ?? [])].filter(({ code }) => code === this.code);
  }
}
