// Keeps the page's one WebSocket open, and sends unanswered requests again after it reconnects.
import { Identity } from "./identity.js";
import { endTokens, endsTheToken } from "./logout.js";
import { OwnRooms } from "./own-rooms.js";
import { PatchDecoder } from "./patches.js";
import { Reconnector } from "./reconnector.js";
import { openSocket } from "./socket.js";

/** @typedef {import("./protocol.js").Message} Message */
/** @typedef {import("./protocol.js").Request} Request */

const HEARTBEAT_MS = 5000;
const BEATS_TO_MISS = 3;
const RESEND_MS = 1000;
const UNSAFE_TO_REPEAT = ["chat", "register", "login", "changePassword"];
/** The effect of these requests ends with the socket. They are not resent: the caller asks again at `welcome`. */
const ASKED_AFRESH = ["join", "watch", "queue"];
const FORGOTTEN = "The server no longer knows you, so you are here as a new guest.";
const LOGGED_OUT = "You have been logged out, and are a guest again.";
const LOST = { code: "unavailable", message: "The connection was lost. Please try that again." };

/** A request that the server refused, with its error code. */
export class Refusal extends Error {
  /** @param {{code: string, message: string, reason?: string}} failure */
  constructor({ code, message, reason }) {
    super(message);
    this.code = code;
    this.reason = reason;
  }
}

export class Connection {
  identity = new Identity();
  rooms = new OwnRooms();
  /** It is null at first, and for a moment whenever the tab passes to another player. @type {import("./protocol.js").Welcome | null} */
  welcome = null;
  /** @type {"connecting" | "online" | "lost"} */
  state = "connecting";
  /** The server's reason for refusing the last hello, if it gave one. */
  helloError = "";
  /** @type {string | undefined} */
  #name;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Set<(message: Message | null) => void>} */
  #listeners = new Set();
  /** @type {Map<number, {request: Request, resolve: (answer: Message) => void, reject: (why: Refusal) => void}>} */
  #unanswered = new Map();
  #patches = new PatchDecoder();
  #requests = 0;
  #silentBeats = 0;
  #reconnector = new Reconnector(() => this.reconnect());

  constructor() {
    this.reconnect();
    setInterval(() => this.#heartbeat(), HEARTBEAT_MS);
    // A page that is kept for the Back button keeps its socket too, and its player would seem to be still here.
    addEventListener("pagehide", () => this.#closeSocket());
    addEventListener("pageshow", (event) => event.persisted && this.reconnect());
    addEventListener("online", () => this.#wake());
    addEventListener("visibilitychange", () => document.hidden || this.#wake());
    this.identity.followOtherTabs({
      onToken: () => this.#followToken(),
      onRename: () => this.#socket && this.reconnect(),
    });
  }

  /**
   * Calls the listener with every message, and with null when the state changes. A `welcome` is the time to join rooms again.
   *
   * @param {(message: Message | null) => void} listener
   */
  listen(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /**
   * @param {Request} request
   * @returns {Promise<Message>} the first answer; an error rejects with a {@link Refusal}
   */
  ask(request) {
    if (this.state === "lost" && UNSAFE_TO_REPEAT.includes(request.type)) return Promise.reject(new Refusal(LOST));
    return new Promise((resolve, reject) => {
      this.#unanswered.set(++this.#requests, { request, resolve, reject });
      this.#send(this.#requests);
    });
  }

  /**
   * Sends a `leave` or `unqueue` only if online. It is never resent, because it could then undo a newer request.
   *
   * @param {Request} request
   */
  release(request) {
    if (this.state === "online") this.#write({ ...request, id: ++this.#requests });
  }

  /**
   * Sends a message that has no answer, such as an `input`, and says whether it could. It is never resent.
   *
   * @param {Request} message
   */
  tell(message) {
    if (this.state === "online") this.#socket?.send(JSON.stringify(message));
    return this.state === "online";
  }

  /**
   * Opens a new socket. The old one's rooms stop sending, but the player keeps their seats.
   *
   * @param {string} [name] a new name for a guest
   */
  reconnect(name) {
    this.#name = name ?? this.#name;
    this.#closeSocket();
    this.state = this.state === "lost" ? "lost" : "connecting";
    this.#reconnector.stop();
    const socket = openSocket();
    socket.onopen = () => {
      socket.onclose = () => this.#lose();
      this.#hello();
    };
    this.#patches = new PatchDecoder();
    socket.onmessage = (event) => this.#receive(this.#patches.expand(JSON.parse(event.data)));
    socket.onclose = () => {
      this.#reconnector.handshakeFailed();
      this.#lose();
    };
    this.#socket = socket;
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

  /** Starts again under the identity's present token. Nothing that the last player asked for is sent for the next. */
  #changePlayer() {
    this.#closeSocket();
    this.#unanswered.forEach(({ reject }) => reject(new Refusal(LOST)));
    this.#unanswered.clear();
    this.welcome = null;
    this.rooms.clear();
    if (this.state === "lost") this.#reconnector.start();
    else this.reconnect();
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

  #hello() {
    this.#write({ type: "hello", protocol: 1, token: this.identity.token, name: this.#name, patches: true, id: 0 });
  }

  #closeSocket() {
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
    this.#silentBeats = 0;
    for (const [id, { request, reject }] of this.#unanswered) {
      if (UNSAFE_TO_REPEAT.includes(request.type)) {
        this.#unanswered.delete(id);
        reject(new Refusal(LOST));
      }
    }
  }

  #lose() {
    this.#closeSocket();
    this.state = "lost";
    this.#reconnector.start();
    this.#notify(null);
  }

  /** After a phone has slept or changed its network, a dead socket is detected within two heartbeats. */
  #wake() {
    if (this.state === "lost") this.#reconnector.askNow();
    else if (this.state === "online") {
      this.#silentBeats = Math.max(this.#silentBeats, BEATS_TO_MISS - 1);
      this.#socket?.send('{"type":"ping"}');
    }
  }

  #heartbeat() {
    if (this.#socket && ++this.#silentBeats > BEATS_TO_MISS) this.#lose();
    else if (this.state === "online") this.#socket?.send('{"type":"ping"}');
  }

  /** @param {number} id */
  #send(id) {
    const waiting = this.#unanswered.get(id);
    if (waiting && this.state === "online") this.#write({ ...waiting.request, id });
  }

  /** @param {Request & {id: number}} request */
  #write(request) {
    this.#patches.sent(request);
    this.#socket?.send(JSON.stringify(request));
  }

  /** @param {Message | null} message null for a patch that cannot be applied, which a new socket puts right */
  #receive(message) {
    if (!message) return this.#lose();
    this.#silentBeats = 0;
    if (message.type === "welcome") this.#welcomed(message);
    else if (endsTheToken(message)) this.#loseToken();
    else if (message.type === "error" && message.re === 0) this.#helloRefused(message);
    else this.#notify(message);
    this.rooms.note(message);
    const id = message.re ?? 0;
    const waiting = this.#unanswered.get(id);
    if (!waiting) return;
    if (
      message.type === "error" &&
      message.code === "unavailable" &&
      !UNSAFE_TO_REPEAT.includes(waiting.request.type)
    ) {
      const socket = this.#socket;
      setTimeout(() => socket === this.#socket && this.#send(id), RESEND_MS);
      return;
    }
    this.#unanswered.delete(id);
    if (message.type === "error") waiting.reject(new Refusal(message));
    else {
      if (waiting.request.type === "leave") this.rooms.left(String(waiting.request.room));
      waiting.resolve(message);
    }
  }

  /** @param {import("./protocol.js").Welcome & {re?: number}} welcome */
  #welcomed(welcome) {
    for (const [id, { request }] of this.#unanswered) {
      if (welcome.re === 0 && ASKED_AFRESH.includes(request.type)) this.#unanswered.delete(id);
    }
    const again = welcome.re === 0 ? [...this.#unanswered.keys()] : [];
    const before = this.welcome?.player;
    if (welcome.player.id !== before?.id) {
      if (before?.guest) this.identity.keepGuest();
      this.rooms.clear();
    } else if (this.#name !== undefined || welcome.re !== 0) this.identity.announceRename();
    this.welcome = welcome;
    this.identity.keep(welcome.token);
    this.#name = undefined;
    this.#reconnector.succeeded();
    this.helloError = "";
    this.state = "online";
    this.#notify(welcome);
    again.forEach((id) => this.#send(id));
    if (this.identity.tokensToEnd.length > 0) endTokens(this.identity);
  }

  /** @param {import("./protocol.js").Failure} failure */
  #helloRefused(failure) {
    if (this.#name === undefined) {
      this.helloError = failure.message;
      this.#lose();
    } else {
      // Only the new name was refused, so nothing is lost: the player comes straight back under the old one.
      this.helloError = failure.message;
      this.#name = undefined;
      this.reconnect();
      this.#notify(null);
    }
  }

  /** @param {Message | null} message */
  #notify(message) {
    [...this.#listeners].forEach((listener) => listener(message));
  }
}
