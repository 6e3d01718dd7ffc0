// Calls the operator's HTTP routes, for a back end.
import { ParlourError } from "./errors.js";
import { fetchJson, query, serverUrl } from "./fetch-json.js";

/** @import { Games } from "./games.js" */
/** @import { AdminCreatedMatch, Results } from "./http.js" */

export class Admin {
  #routes;
  #authorization;

  /**
   * @param {string} url such as `http://localhost:8080`
   * @param {string} token the operator's; never give it to a browser
   */
  constructor(url, token) {
    // `fetch` would refuse any other token with an error that quotes it.
    if (typeof token !== "string" || !/^[ -~]+$/.test(token.trim())) {
      throw new ParlourError({ code: "bad_token", message: "The admin token must be one line of printable ASCII." });
    }
    this.#routes = `${serverUrl(url)}/api/admin`;
    this.#authorization = `Bearer ${token.trim()}`;
  }

  /**
   * Opens a room with a seat kept for each player.
   *
   * @template {keyof Games} G
   * @param {import("./types.js").MatchTerms<G>} terms
   * @returns {Promise<AdminCreatedMatch>}
   */
  createMatch(terms) {
    const headers = { authorization: this.#authorization, "content-type": "application/json" };
    return fetchJson(`${this.#routes}/rooms`, { method: "POST", headers, body: JSON.stringify(terms) });
  }

  /**
   * Reads a page of the feed of finished games.
   *
   * @param {string} [after] the last page's `next`; with none, the feed starts from the first game
   * @param {number} [size]
   * @returns {Promise<Results>}
   */
  results(after, size) {
    const headers = { authorization: this.#authorization };
    return fetchJson(`${this.#routes}/results${query({ after, size })}`, { headers });
  }
}
