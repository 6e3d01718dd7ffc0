// Presents one tournament: its state as properties, and its requests as promises.
import { until } from "./emitter.js";
import { ParlourError } from "./errors.js";
import { newKey } from "./requests.js";

/** @import { Follower } from "./follower.js" */
/** @import * as wire from "./protocol.js" */

const UNFOLLOWED = { code: "left", message: "You no longer follow this tournament." };

/**
 * Creates a tournament, once however often the request has to be sent, and gives its code.
 *
 * @param {import("./connection.js").Connection} connection
 * @param {Omit<wire.CreateTournamentRequest, "type" | "id" | "options"> & {options?: object}} terms
 */
export async function createTournament(connection, terms) {
  const answer = await connection.ask({ ...terms, type: "createTournament", key: terms.key ?? newKey() });
  return /** @type {wire.StandingsMessage} */ (answer).tournament.code;
}

export class FollowedTournament {
  #connection;
  #follower;
  /** The last room that `nextGame` reported. @type {string | undefined} */
  #roomGiven;

  /**
   * A tournament comes from the client's `tournaments`.
   *
   * @param {import("./connection.js").Connection} connection
   * @param {Follower} follower
   */
  constructor(connection, follower) {
    this.#connection = connection;
    this.#follower = follower;
  }

  /**
   * @param {"change"} event
   * @param {() => void} listener
   * @returns {() => void} removes the listener
   */
  on(event, listener) {
    return this.#follower.on(event, listener);
  }

  get code() {
    return this.#follower.code;
  }

  /** The terms, the standings and the games. */
  get info() {
    return /** @type {wire.Tournament} */ (this.#follower.latest?.tournament);
  }

  /** Whether the player runs it. */
  get creator() {
    return Boolean(this.#follower.latest?.creator);
  }

  /** The player's number, if they have entered. */
  get entrant() {
    return this.#follower.latest?.entrant;
  }

  /** The player's row of the standings, if they have entered. */
  get standing() {
    return this.#standingOf(this.entrant);
  }

  /** The code of the player's unfinished game. */
  get room() {
    return this.#follower.latest?.room;
  }

  /** Why it is not, or no longer, followed. */
  get error() {
    return this.#follower.problem;
  }

  enter() {
    return this.#askToReach(() => this.#isIn(this.entrant), "enter");
  }

  /** @param {wire.Level} bot */
  async addBot(bot) {
    await this.#ask("enter", { bot });
  }

  withdraw() {
    return this.#askToReach(() => !this.#isIn(this.entrant), "withdraw");
  }

  /** @param {number} entrant */
  remove(entrant) {
    // With no number, the request would withdraw the creator.
    if (!Number.isInteger(entrant)) {
      return Promise.reject(new ParlourError({ code: "bad_message", message: "Give the entrant's number." }));
    }
    return this.#askToReach(() => this.creator && !this.#isIn(entrant), "withdraw", { entrant });
  }

  start() {
    return this.#askToReach(() => this.creator && this.info.round > 0, "startTournament");
  }

  cancel() {
    return this.#askToReach(() => this.creator && Boolean(this.info.cancelled), "cancelTournament");
  }

  /**
   * Waits for the player's next game, and gives its room's code once.
   *
   * @returns {Promise<string | null>} null once the tournament is over, or the player is not in it
   */
  nextGame() {
    return until(this.#follower, () => {
      if (this.info.status === "over" || !this.#isIn(this.entrant)) return null;
      return this.room && this.room !== this.#roomGiven ? (this.#roomGiven = this.room) : undefined;
    });
  }

  /** Waits for the final standings. */
  finished() {
    return until(this.#follower, () => (this.info.status === "over" ? this.info.standings : undefined));
  }

  /** Stops the updates. An entrant stays entered. */
  unfollow() {
    this.#follower.stop(new ParlourError(UNFOLLOWED));
  }

  /** @param {number | undefined} entrant */
  #standingOf(entrant) {
    return this.#follower.latest?.tournament.standings.find((each) => each.entrant === entrant);
  }

  /** @param {number | undefined} entrant */
  #isIn(entrant) {
    const standing = this.#standingOf(entrant);
    return Boolean(standing && !standing.withdrawn);
  }

  /**
   * @param {string} type
   * @param {object} [fields]
   */
  #ask(type, fields) {
    return this.#connection.ask({ type, tournament: this.code, ...fields });
  }

  /**
   * Sends a request that changes the state. If its answer is lost, it is refused when sent again, although it worked.
   *
   * @param {() => boolean} reached
   * @param {string} type
   * @param {object} [fields]
   */
  async #askToReach(reached, type, fields) {
    const before = reached();
    try {
      await this.#ask(type, fields);
    } catch (error) {
      if (before || /** @type {ParlourError} */ (error).code !== "tournament_refused") throw error;
      await this.#follower.refresh();
      if (!reached()) throw error;
    }
  }
}
