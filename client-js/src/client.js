// Connects a player to a server, and finds them games.
import { Api } from "./api.js";
import { Connection } from "./connection.js";
import { Emitter } from "./emitter.js";
import { ParlourError, unreachable } from "./errors.js";
import { checkGame, ofGame } from "./game-check.js";
import { QueueEntry } from "./queue-entry.js";
import { newKey } from "./requests.js";
import { roomCode } from "./room-tracker.js";
import { Rooms } from "./rooms.js";
import { Tournaments } from "./tournaments.js";

/** @import { Games } from "./games.js" */
/** @import { ChallengesMessage as Challenges } from "./protocol.js" */
/** @import { ClientEvents } from "./types.js" */
/** @import { ConnectOptions } from "./types.js" */
/** @import { Message } from "./types.js" */
/** @import { WelcomeMessage as Welcome } from "./protocol.js" */
/** @import { Room } from "./room.js" */

/** After any other refusal of `hello`, trying again would change nothing. */
const TEMPORARY = ["unavailable", "rate_limited", "server_full", "internal", "no_token"];
const CLOSED = { code: "closed", message: "The client has been closed." };
const CANCELLED = { code: "cancelled", message: "You are no longer waiting for this game." };

export class Client {
  #options;
  #connection;
  #rooms;
  /** @type {Emitter<ClientEvents>} */
  #events = new Emitter();
  /** @type {Welcome | undefined} */
  #welcome;
  /** @type {Set<string>} */
  #unfinished = new Set();
  /** @type {((why: ParlourError) => void) | undefined} */
  #endWait;
  #creating = 0;

  /**
   * A client comes from `connect`.
   *
   * @param {string} server
   * @param {ConnectOptions} options
   */
  constructor(server, options) {
    this.#options = options;
    /** The server's public HTTP routes. */
    this.api = new Api(server);
    this.#connection = new Connection(server, {
      credentials: () => this.#credentials(),
      onRefused: (why) => this.#refused(why),
      WebSocket: options.WebSocket,
    });
    this.#rooms = new Rooms(this.#connection, (code) => this.#unfinished.delete(code));
    /** Creates and follows tournaments. */
    this.tournaments = new Tournaments(this.#connection);
    this.#connection.on("message", (message) => this.#receive(message));
    this.#connection.on("state", (state) => {
      if (state === "lost" && !this.#welcome) return this.#connection.close(unreachable(server));
      if (this.error) this.#endWait?.(this.error);
      this.#events.emit("state", state);
    });
  }

  get player() {
    return /** @type {Welcome} */ (this.#welcome).player;
  }

  /** The secret that brings this player back in a later `connect`. It is empty after a login by JWT. */
  get token() {
    return /** @type {Welcome} */ (this.#welcome).token;
  }

  get games() {
    return /** @type {Welcome} */ (this.#welcome).games;
  }

  get state() {
    return this.#connection.state;
  }

  /** Why the state is `closed`. */
  get error() {
    return this.#connection.error;
  }

  /** The codes of the rooms in which the player has a seat, and whose games have not ended. */
  get unfinished() {
    return [...this.#unfinished];
  }

  /**
   * @template {keyof ClientEvents} N
   * @param {N} event
   * @param {(value: ClientEvents[N]) => void} listener
   * @returns {() => void} removes the listener
   */
  on(event, listener) {
    return this.#events.on(event, listener);
  }

  /**
   * Opens a room, for bots or for whoever is given its code.
   *
   * @template {keyof Games} G
   * @param {G} game
   * @param {import("./types.js").CreateTerms<G>} [terms]
   * @returns {Promise<Room<G>>}
   */
  create(game, terms = {}) {
    return this.#open(game, { ...terms, type: "create" });
  }

  /**
   * Opens a room with a seat kept for a registered player, who accepts with `join` or else calls `decline`.
   *
   * @template {keyof Games} G
   * @param {string} player their name or `profile`
   * @param {G} game
   * @param {import("./types.js").ChallengeTerms<G>} [terms]
   */
  challenge(player, game, terms = {}) {
    return this.#open(game, { ...terms, type: "challenge", player });
  }

  /** Lists the player's unanswered challenges, and whom they have blocked. */
  async challenges() {
    return /** @type {Challenges} */ (await this.request({ type: "challenges" }));
  }

  /** @param {string} code of a challenge that has been received */
  async decline(code) {
    await this.request({ type: "leave", room: code });
    this.#unfinished.delete(roomCode(code));
  }

  /** @param {import("./types.js").Block} block whose challenges to turn down or, with `blocked: false`, to take again */
  async block(block) {
    return /** @type {Challenges} */ (await this.request({ ...block, type: "block" }));
  }

  /**
   * Waits for a match. It rejects with `cancelled` after `unqueue` or another `queue`.
   *
   * @template {keyof Games} G
   * @param {G} game
   * @param {import("./types.js").QueueTerms<G>} [terms]
   * @returns {Promise<Room<G>>}
   */
  async queue(game, terms = {}) {
    this.unqueue();
    /** @type {string} */
    const code = await new Promise((resolve, reject) => {
      const entry = new QueueEntry(this.#connection, { ...terms, game }, this.#unfinished);
      this.#endWait = (why) => {
        this.#endWait = undefined;
        entry.cancel();
        reject(why);
      };
      entry.on("failed", this.#endWait);
      entry.on("matched", (matched) => {
        this.#endWait = undefined;
        resolve(matched);
      });
    });
    // A seat that came while the client was offline may be an invitation to another game.
    if (((await this.#gameOf(code)) ?? game) === game) return ofGame(await this.#rooms.get(code), game);
    const match = this.queue(game, terms);
    this.#events.emit("invited", code);
    return match;
  }

  /** Gives up the place in the queue. */
  unqueue() {
    this.#endWait?.(new ParlourError(CANCELLED));
  }

  /**
   * Takes a seat, or returns to the player's own.
   *
   * @template {keyof Games} [G=keyof Games]
   * @param {string} code
   * @param {{game?: G, seat?: number}} [wanted] a room of another `game` is refused as `wrong_game`
   * @returns {Promise<Room<G>>}
   */
  async join(code, { game, seat } = {}) {
    // The game is checked first, because a seat cannot always be given back.
    if (game) checkGame((await this.#gameOf(roomCode(code))) ?? game, game);
    return ofGame(await this.#rooms.enter(roomCode(code), false, seat), game);
  }

  /**
   * @template {keyof Games} [G=keyof Games]
   * @param {string} code
   * @param {{game?: G}} [wanted]
   * @returns {Promise<Room<G>>}
   */
  async watch(code, { game } = {}) {
    if (game) checkGame((await this.#gameOf(roomCode(code))) ?? game, game);
    return ofGame(await this.#rooms.enter(roomCode(code), true), game);
  }

  /**
   * Sends any request of the protocol, such as `register`, and gives its answer.
   *
   * @param {import("./types.js").Request} request
   */
  request(request) {
    return this.#connection.ask(request);
  }

  /** Disconnects, which resigns nothing, and rejects all that is pending with `closed`. */
  close() {
    this.#connection.close(new ParlourError(CLOSED));
  }

  /**
   * @template {keyof Games} G
   * @param {G} game
   * @param {{type: string, key?: string | null, player?: string}} request
   */
  async #open(game, request) {
    const key = request.key ?? newKey();
    this.#creating++;
    const answer = await this.request({ ...request, game, key }).finally(() => this.#creating--);
    return ofGame(await this.#rooms.get(/** @type {{room: string}} */ (answer).room), game);
  }

  /**
   * Looks up the game of a room that the client is not in. It gives nothing if HTTP cannot tell.
   *
   * @param {string} code
   */
  async #gameOf(code) {
    if (this.#rooms.has(code) || this.state !== "online") return undefined;
    return (await this.api.room(code).catch(() => undefined))?.game;
  }

  async #credentials() {
    const { name, token, jwt, bot } = this.#options;
    if (jwt === undefined) return this.#welcome ? { token: this.token, bot } : { name, token: token || undefined, bot };
    const text = typeof jwt === "function" ? await jwt() : jwt;
    // Without this check, the player would silently become a guest.
    if (typeof text !== "string" || !text.trim())
      throw new Error("`jwt` must be, or give, a string that is not empty.");
    return { jwt: text.trim(), bot };
  }

  /** @param {ParlourError} why */
  #refused(why) {
    if (this.#welcome && TEMPORARY.includes(why.code)) this.#connection.retryLater();
    else if (!this.#welcome && why.reason === "no_guests" && this.#options.password !== undefined)
      this.#connection.awaitLogin();
    else this.#connection.close(why);
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "welcome") this.#welcomed(message);
    else if (message.type === "room" || message.type === "activity") {
      if (message.seat === undefined || message.status === "over") this.#unfinished.delete(message.room);
      else this.#unfinished.add(message.room);
    } else if (message.type === "update" && message.result) this.#unfinished.delete(message.room);
    else if (message.type === "notice") {
      if (message.code === "invited" && message.room) {
        this.#unfinished.add(message.room);
        this.#events.emit("invited", message.room);
      }
      this.#events.emit("notice", message);
    }
    this.#events.emit("message", message);
  }

  /** @param {Welcome} welcome */
  #welcomed(welcome) {
    // While a `queue` or `create` is pending, a new room is taken to be its answer.
    const expected = this.#welcome?.player.id !== welcome.player.id || this.#endWait || this.#creating > 0;
    const missed = expected ? [] : welcome.rooms.filter((code) => !this.#unfinished.has(code));
    this.#welcome = welcome;
    this.#unfinished = new Set(welcome.rooms);
    missed.forEach((code) => this.#events.emit("invited", code));
  }
}
