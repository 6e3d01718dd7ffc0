// Calls the server's public HTTP routes.
import { fetchJson, query, serverUrl } from "./fetch-json.js";

/** @import * as http from "./http.js" */
/** @import { Paging } from "./types.js" */

export class Api {
  #server;

  /** @param {string} url such as `http://localhost:8080` */
  constructor(url) {
    this.#server = serverUrl(url);
  }

  /** @returns {Promise<import("./protocol.js").GameInfo[]>} with their rules */
  games() {
    return this.#get(["games"]);
  }

  /**
   * @param {string} game
   * @param {Record<string, string | number | boolean>} [options]
   * @returns {Promise<http.Description>} what the game says of those options
   */
  describe(game, options) {
    return this.#get(["games", game], options);
  }

  /**
   * @param {{game?: string} & Paging} [filter]
   * @returns {Promise<http.RoomList>} the listed rooms that are waiting or playing
   */
  rooms(filter) {
    return this.#get(["rooms"], filter);
  }

  /**
   * @param {string} code
   * @returns {Promise<http.Listing>}
   */
  room(code) {
    return this.#get(["rooms", code]);
  }

  /** @returns {Promise<http.QueueList>} */
  queue() {
    return this.#get(["queue"]);
  }

  /**
   * @param {string} game
   * @param {Paging} [paging]
   * @returns {Promise<http.Leaderboard>}
   */
  leaderboard(game, paging) {
    return this.#get(["leaderboard", game], paging);
  }

  /**
   * @param {string} name
   * @param {Paging} [paging]
   * @returns {Promise<http.Profile>}
   */
  player(name, paging) {
    return this.#get(["players", name], paging);
  }

  /**
   * @param {string} code
   * @returns {Promise<http.Replay>}
   */
  replay(code) {
    return this.#get(["replays", code]);
  }

  /**
   * @param {string} code
   * @param {number} [from] the first frame wanted; ask again from where an answer ends
   * @returns {Promise<http.ReplayPagerPage>}
   */
  frames(code, from) {
    return this.#get(["replays", code, "frames"], { from });
  }

  /**
   * @param {{status?: import("./protocol.js").Tournament["status"]} & Paging} [filter]
   * @returns {Promise<http.TournamentList>} the listed tournaments, newest first
   */
  tournaments(filter) {
    return this.#get(["tournaments"], filter);
  }

  /**
   * @param {string} code
   * @returns {Promise<import("./protocol.js").Tournament>}
   */
  tournament(code) {
    return this.#get(["tournaments", code]);
  }

  /** @returns {Promise<Record<string, unknown>>} the JSON Schema of the messages and the games */
  schema() {
    return this.#get(["schema"]);
  }

  /**
   * @template T
   * @param {string[]} path
   * @param {object} [parameters]
   * @returns {Promise<T>}
   */
  #get(path, parameters = {}) {
    return fetchJson(`${this.#server}/api/${path.map(encodeURIComponent).join("/")}${query(parameters)}`);
  }
}
