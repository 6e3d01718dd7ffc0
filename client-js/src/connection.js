// Keeps one WebSocket open, says hello on each, and sends unanswered requests again after it reconnects.
import { Emitter } from "./emitter.js";
import { ParlourError, disconnected } from "./errors.js";
import { Reconnector } from "./reconnector.js";
import { Requests, isAskedAfresh, isUnsafeToRepeat } from "./requests.js";
import { Socket } from "./socket.js";

/** @typedef {import("./types.js").Message} Message */
/** @typedef {import("./types.js").Request} Request */
/** @typedef {import("./types.js").State} State */
/** @typedef {{name?: string, token?: string, jwt?: string, bot?: boolean}} Credentials */

/**
 * @typedef {object} ConnectionOptions
 * @property {() => Credentials | Promise<Credentials>} credentials asked for each socket
 * @property {(why: ParlourError) => void} onRefused told of a hello that failed. It calls one of `retryLater`,
 *   `reconnect`, `startOver`, `awaitLogin` and `close`.
 * @property {import("./types.js").WebSocketClass} [WebSocket]
 */

const HELLO_ID = 0;

/** @extends {Emitter<{message: Message, state: State}>} */
export class Connection extends Emitter {
  /** @type {State} */
  state = "connecting";
  /** Why the connection was closed for good. @type {ParlourError | undefined} */
  error;
  #server;
  #options;
  #reconnector;
  #requests = new Requests();
  #pageEvents = new AbortController();
  /** @type {Socket | undefined} */
  #socket;
  /** While the listeners hear of a `welcome`, they join rooms again, and all other requests wait behind that. */
  #rejoining = false;

  /**
   * @param {string} server its HTTP address
   * @param {ConnectionOptions} options
   */
  constructor(server, options) {
    super();
    this.#server = server;
    this.#options = options;
    this.#reconnector = new Reconnector(server, () => this.reconnect());
    this.#open();
    if (typeof document !== "undefined") this.#followThePage();
  }

  /**
   * @param {Request} request
   * @returns {Promise<Message>} the first answer; an error rejects with a {@link ParlourError}
   */
  ask(request) {
    if (this.error) return Promise.reject(this.error);
    if (!this.#accepts(request)) return Promise.reject(disconnected());
    const answer = this.#requests.add(request);
    const wanted = this.#rejoining ? isAskedAfresh : undefined;
    if (this.state === "online" && this.#socket) this.#requests.flush(this.#socket, wanted);
    else if (this.state === "login" && !this.#socket) this.#open();
    return answer;
  }

  /**
   * Sends a `leave` or `unqueue` only if online. It is never resent, because it could then undo a newer request.
   *
   * @param {Request} request
   */
  release(request) {
    this.tell({ ...request, id: this.#requests.nextId() });
  }

  /**
   * Sends a message that has no answer, such as an `input`, and says whether it could. It is never resent.
   *
   * @param {Request} message
   */
  tell(message) {
    if (this.state === "online") this.#socket?.send(message);
    return this.state === "online";
  }

  /** Opens a new socket now. The old one's rooms stop sending, but the player keeps their seats. */
  reconnect() {
    if (this.error) return;
    this.#closeSocket();
    this.#reconnector.stop();
    this.#open();
    if (this.state !== "lost") this.#setState("connecting");
  }

  /** Gives up the socket, and opens another once the server is up. */
  retryLater() {
    if (this.error) return;
    this.#closeSocket();
    this.#reconnector.start();
    this.#setState("lost");
  }

  /** Starts again as another player, for whom nothing that the last one asked for is sent. */
  startOver() {
    this.#requests.rejectAll(disconnected());
    if (this.state === "lost") this.retryLater();
    else this.reconnect();
  }

  /** Waits, with no socket, for a `login` or `register` on a server that takes no guests. */
  awaitLogin() {
    if (this.state === "login" && this.#socket) return this.#requests.flush(this.#socket);
    this.#closeSocket();
    this.#requests.rejectAll(disconnected());
    this.#setState("login");
  }

  /** @param {ParlourError} why what is pending, and all that is asked later, is rejected with this */
  close(why) {
    if (this.error) return;
    this.error = why;
    this.#requests.rejectAll(why);
    this.#closeSocket();
    this.#reconnector.stop();
    this.#pageEvents.abort();
    this.#setState("closed");
  }

  /** @param {Request} request */
  #accepts(request) {
    if (this.state === "online") return true;
    if (this.state === "login") return request.type === "login" || request.type === "register";
    return !isAskedAfresh(request) && !(this.state === "lost" && isUnsafeToRepeat(request));
  }

  #open() {
    const handlers = {
      onOpen: () => this.#hello(socket),
      onMessage: (/** @type {Message} */ message) => this.#receive(message),
      onLost: (/** @type {boolean} */ opened) => {
        if (!opened) this.#reconnector.handshakeFailed();
        if (this.state === "login") this.#closeSocket();
        else this.retryLater();
      },
    };
    /** @type {Socket} */
    const socket = new Socket(this.#server, handlers, this.#options.WebSocket);
    this.#socket = socket;
  }

  /** @param {Socket} socket */
  async #hello(socket) {
    try {
      const credentials = await this.#options.credentials();
      if (socket === this.#socket)
        socket.send({ type: "hello", protocol: 1, ...credentials, patches: true, id: HELLO_ID });
    } catch (cause) {
      const message = `No login token could be had: ${cause instanceof Error ? cause.message : cause}`;
      if (socket === this.#socket) this.#options.onRefused(new ParlourError({ code: "no_token", message, cause }));
    }
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "error" && message.re === HELLO_ID) return this.#options.onRefused(new ParlourError(message));
    const cameOnline = message.type === "welcome" && this.state !== "online";
    if (cameOnline) {
      this.#reconnector.succeeded();
      this.state = "online";
    }
    this.#requests.settle(message);
    this.#rejoining = cameOnline;
    this.emit("message", message);
    this.#rejoining = false;
    if (cameOnline && this.state === "online" && this.#socket) {
      this.#requests.flush(this.#socket);
      this.emit("state", this.state);
    } else if (this.state === "login") {
      // The server soon closes a socket that it has not welcomed, so each attempt to log in has its own.
      if (this.#requests.size === 0) this.#closeSocket();
    }
  }

  #closeSocket() {
    this.#socket?.close();
    this.#socket = undefined;
    this.#requests.socketClosed();
  }

  /** @param {State} state */
  #setState(state) {
    if (state === this.state) return;
    this.state = state;
    this.emit("state", state);
  }

  #followThePage() {
    const until = { signal: this.#pageEvents.signal };
    const wake = () => (this.state === "lost" ? this.#reconnector.askNow() : this.#socket?.probe());
    // A page that is kept for the Back button keeps its socket too, and its player would seem to be still here.
    addEventListener("pagehide", () => this.#closeSocket(), until);
    addEventListener("pageshow", (event) => event.persisted && this.reconnect(), until);
    addEventListener("online", wake, until);
    addEventListener("visibilitychange", () => document.hidden || wake(), until);
  }
}
