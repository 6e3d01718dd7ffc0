// Adds to the client's connection what only the page has: a stored identity that all its tabs share.
import { Connection as ClientConnection } from "parlour-client/connection.js";
import { UnfinishedTournaments } from "parlour-client/unfinished-tournaments.js";
import { Identity } from "./identity.js";
import { endTokens, endsTheToken } from "./logout.js";
import { OwnRooms } from "./own-rooms.js";

/** @typedef {import("./protocol.js").Message} Message */
/** @typedef {import("./protocol.js").Request} Request */

const FORGOTTEN = "The server no longer knows you, so you are here as a new guest.";
const LOGGED_OUT = "You have been logged out, and are a guest again.";

export class Connection {
  identity = new Identity();
  rooms = new OwnRooms();
  /** It is null at first, and for a moment whenever the tab passes to another player. @type {import("./protocol.js").Welcome | null} */
  welcome = null;
  /** The server's reason for refusing the last hello, if it gave one. */
  helloError = "";
  /** What the client's room trackers and queue entries work on. */
  client = new ClientConnection(location.origin, {
    credentials: () => ({ token: this.identity.token, name: this.#name }),
    onRefused: (why) => this.#helloRefused(why),
  });
  tournaments = new UnfinishedTournaments(this.client);
  /** @type {string | undefined} */
  #name;
  /** @type {Set<(message: Message | null) => void>} */
  #listeners = new Set();

  constructor() {
    this.client.on("message", (message) => this.#receive(/** @type {Message} */ (message)));
    this.client.on("state", (state) => (state === "lost" || state === "login") && this.#notify(null));
    this.identity.followOtherTabs({
      onToken: () => this.#followToken(),
      onRename: () => this.state !== "lost" && this.reconnect(),
    });
  }

  /** It is `login` while a server that takes no guests waits for a `login` or `register`. */
  get state() {
    return this.client.state;
  }

  /**
   * Calls the listener with every message, and with null when the state changes.
   *
   * @param {(message: Message | null) => void} listener
   */
  listen(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /**
   * @param {Request} request
   * @returns {Promise<Message>} the first answer; an error rejects with its `code` and `reason`
   */
  ask(request) {
    return /** @type {Promise<Message>} */ (this.client.ask(request));
  }

  /**
   * Opens a new socket. The old one's rooms stop sending, but the player keeps their seats.
   *
   * @param {string} [name] a new name for a guest
   */
  reconnect(name) {
    this.#name = name ?? this.#name;
    this.client.reconnect();
  }

  /**
   * Logs every tab out at once. If the server cannot be told now, it is told at the next connection.
   *
   * @returns {Promise<boolean>} whether the server has ended the token
   */
  async logOut() {
    const { token, tokensToEnd } = this.identity;
    this.identity.tokensToEnd = token ? [...tokensToEnd, token] : tokensToEnd;
    this.identity.drop();
    this.#changePlayer();
    return this.state !== "lost" && endTokens(this.identity);
  }

  /** Another tab has logged in or out. A guest's game in this one would be lost by following, so it goes on. */
  #followToken() {
    if (this.welcome?.player.guest && this.rooms.isPlayingHere()) this.identity.keepInThisTab();
    else {
      this.identity.catchUp();
      this.#changePlayer();
    }
  }

  /** Starts again under the identity's present token. */
  #changePlayer() {
    this.welcome = null;
    this.rooms.clear();
    this.client.startOver();
    this.#notify(null);
  }

  /** The server has ended this tab's token, or does not know it. */
  #loseToken() {
    const message = this.welcome?.player.guest === false ? LOGGED_OUT : FORGOTTEN;
    const replacedByAnotherTab = this.identity.isOutdated();
    this.identity.drop();
    this.#changePlayer();
    if (!replacedByAnotherTab) this.#notify({ type: "error", code: "bad_token", message });
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "welcome") this.#welcomed(message);
    else if (endsTheToken(message)) this.#loseToken();
    else this.#notify(message);
    this.rooms.note(message);
  }

  /** @param {import("./protocol.js").Welcome & {re?: number}} welcome */
  #welcomed(welcome) {
    const before = this.welcome?.player;
    if (welcome.player.id !== before?.id) {
      if (before?.guest) this.identity.keepGuest();
      this.rooms.clear();
    } else if (this.#name !== undefined || welcome.re !== 0) this.identity.announceRename();
    this.welcome = welcome;
    this.identity.keep(welcome.token);
    this.#name = undefined;
    this.helloError = "";
    this.#notify(welcome);
    if (this.identity.tokensToEnd.length > 0) endTokens(this.identity);
  }

  /** @param {import("parlour-client").ParlourError} why */
  #helloRefused(why) {
    if (why.code === "bad_token") return this.#loseToken();
    const renaming = this.#name !== undefined;
    this.helloError = why.message;
    this.#name = undefined;
    if (why.reason === "no_guests") {
      this.welcome = null;
      this.rooms.clear();
      this.client.awaitLogin();
    } else if (renaming) {
      // Only the new name was refused, so nothing is lost: the player comes straight back under the old one.
      this.client.reconnect();
    } else this.client.retryLater();
    this.#notify(null);
  }

  /** @param {Message | null} message */
  #notify(message) {
    [...this.#listeners].forEach((listener) => listener(message));
  }
}
