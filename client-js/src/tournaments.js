// Creates and follows tournaments for a client.
import { until } from "./emitter.js";
import { Follower } from "./follower.js";
import { roomCode } from "./room-tracker.js";
import { FollowedTournament, createTournament } from "./tournament.js";
import { UnfinishedTournaments } from "./unfinished-tournaments.js";

/** @import { Games } from "./games.js" */

export class Tournaments {
  #connection;
  #unfinished;

  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    this.#connection = connection;
    this.#unfinished = new UnfinishedTournaments(connection);
  }

  /** The codes of those that the player has entered or created, and that are not known to be over. */
  get unfinished() {
    return this.#unfinished.codes;
  }

  /**
   * Creates a tournament and follows it. The creator does not play unless they enter.
   *
   * @template {keyof Games} G
   * @param {G} game
   * @param {import("./types.js").TournamentTerms<G>} terms
   */
  async create(game, terms) {
    return this.follow(await createTournament(this.#connection, { ...terms, game }));
  }

  /**
   * @param {string} code
   * @param {{brief?: boolean}} [wanted] with `brief`, `info` need hold only the player's own standing and games
   */
  async follow(code, { brief = false } = {}) {
    const follower = new Follower(this.#connection, roomCode(code), brief);
    follower.start();
    await until(follower, () => follower.latest).catch((error) => {
      follower.stop();
      throw error;
    });
    return new FollowedTournament(this.#connection, follower);
  }
}
