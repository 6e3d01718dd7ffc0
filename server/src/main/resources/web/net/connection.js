import { Identity } from "./identity.js";

/** @typedef {import("./protocol.js").Message} Message */
/** @typedef {import("./protocol.js").Request} Request */

const HEARTBEAT_MS = 5000;
const BEATS_TO_MISS = 3;
const LONGEST_PAUSE_MS = 2000;
const UNSAFE_TO_REPEAT = ["chat", "register", "login"];
/** What these ask for ends with the socket, and whoever still wants it asks again at the next `welcome`. */
const ASKED_AFRESH = ["join", "watch", "queue"];
const FORGOTTEN = "The server no longer knows you, so you are here as a new guest.";

/** The server's no, with its error code. */
export class Refusal extends Error {
  /** @param {{code: string, message: string}} failure */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** The one WebSocket. It mends itself, and then sends again whatever went unanswered. */
export class Connection {
  identity = new Identity();
  /** @type {import("./protocol.js").Welcome | null} */
  welcome = null;
  /** @type {"connecting" | "online" | "lost"} */
  state = "connecting";
  /** The codes of the rooms that the player is known to have had a seat in, and has not walked out of. @type {Set<string>} */
  known = new Set();
  /** Why the server would not have this player, if it said. */
  rebuff = "";
  /** @type {string | undefined} */
  #name;
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Set<(message: Message | null) => void>} */
  #listeners = new Set();
  /** @type {Map<number, {request: Request, resolve: (answer: Message) => void, reject: (why: Refusal) => void}>} */
  #unanswered = new Map();
  #requests = 0;
  #failures = 0;
  #silentBeats = 0;

  constructor() {
    this.redial();
    setInterval(() => this.#beat(), HEARTBEAT_MS);
    // A page that is kept for the Back button keeps its socket too, and its player would seem to be still here.
    addEventListener("pagehide", () => this.#hangUp());
    addEventListener("pageshow", (event) => event.persisted && this.redial());
  }

  /**
   * Hears every message, and null when the state changes. A `welcome` is the time to join rooms again.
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
    return new Promise((resolve, reject) => {
      this.#unanswered.set(++this.#requests, { request, resolve, reject });
      this.#send(this.#requests);
    });
  }

  /**
   * Gives up something that a lost connection gives up anyway. It is never sent late, when it could undo a newer wish.
   *
   * @param {Request} request
   */
  release(request) {
    if (this.state === "online") this.#socket?.send(JSON.stringify({ ...request, id: ++this.#requests }));
  }

  /**
   * Starts on a new socket, which lets go of every room without leaving it.
   *
   * @param {string} [name] a new name for a guest
   */
  redial(name) {
    this.#name = name ?? this.#name;
    this.#hangUp();
    this.state = this.state === "lost" ? "lost" : "connecting";
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/ws`);
    socket.onopen = () => this.#hello();
    socket.onmessage = (event) => this.#receive(JSON.parse(event.data));
    socket.onclose = () => this.#lose();
    this.#socket = socket;
  }

  #hello() {
    this.#socket?.send(
      JSON.stringify({ type: "hello", protocol: 1, id: 0, token: this.identity.token, name: this.#name }),
    );
  }

  #hangUp() {
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
    this.#silentBeats = 0;
    for (const [id, { request, reject }] of this.#unanswered) {
      if (UNSAFE_TO_REPEAT.includes(request.type)) {
        this.#unanswered.delete(id);
        reject(new Refusal({ code: "unavailable", message: "The connection was lost. Please try that again." }));
      }
    }
  }

  #lose() {
    this.#hangUp();
    this.state = "lost";
    const pause = Math.min(LONGEST_PAUSE_MS, 100 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    setTimeout(() => this.#socket ?? this.redial(), pause);
    this.#tell(null);
  }

  #beat() {
    if (this.#socket && ++this.#silentBeats > BEATS_TO_MISS) this.#lose();
    else if (this.state === "online") this.#socket?.send('{"type":"ping"}');
  }

  /** @param {number} id */
  #send(id) {
    const waiting = this.#unanswered.get(id);
    if (waiting && this.state === "online") this.#socket?.send(JSON.stringify({ ...waiting.request, id }));
  }

  /** @param {Message} message */
  #receive(message) {
    this.#silentBeats = 0;
    if (message.type === "welcome") this.#welcomed(message);
    else if (message.type === "error" && message.re === 0) this.#unwelcome(message);
    else this.#tell(message);
    if (message.type === "welcome") message.rooms.forEach((code) => this.known.add(code));
    else if (message.type === "room" && message.seat !== undefined) this.known.add(message.room);
    const id = message.re ?? 0;
    const waiting = this.#unanswered.get(id);
    if (!waiting) return;
    if (
      message.type === "error" &&
      message.code === "unavailable" &&
      !UNSAFE_TO_REPEAT.includes(waiting.request.type)
    ) {
      const socket = this.#socket;
      setTimeout(() => socket === this.#socket && this.#send(id), LONGEST_PAUSE_MS / 2);
      return;
    }
    this.#unanswered.delete(id);
    if (message.type === "error") waiting.reject(new Refusal(message));
    else {
      if (waiting.request.type === "leave") this.known.delete(String(waiting.request.room));
      waiting.resolve(message);
    }
  }

  /** @param {import("./protocol.js").Welcome & {re?: number}} welcome */
  #welcomed(welcome) {
    for (const [id, { request }] of this.#unanswered) {
      if (welcome.re === 0 && ASKED_AFRESH.includes(request.type)) this.#unanswered.delete(id);
    }
    const again = welcome.re === 0 ? [...this.#unanswered.keys()] : [];
    if (welcome.player.id !== this.welcome?.player.id) this.known.clear();
    this.welcome = welcome;
    this.identity.keep(welcome.token);
    this.#name = undefined;
    this.#failures = 0;
    this.rebuff = "";
    this.state = "online";
    this.#tell(welcome);
    again.forEach((id) => this.#send(id));
  }

  /** @param {import("./protocol.js").Failure} failure */
  #unwelcome(failure) {
    if (failure.code === "bad_token") {
      this.identity.keep(undefined);
      this.#tell({ ...failure, re: undefined, message: FORGOTTEN });
      this.#hello();
    } else if (this.#name === undefined) {
      this.rebuff = failure.message;
      this.#lose();
    } else {
      // Only the new name was refused, so nothing is lost: the player comes straight back under the old one.
      this.rebuff = failure.message;
      this.#name = undefined;
      this.redial();
      this.#tell(null);
    }
  }

  /** @param {Message | null} message */
  #tell(message) {
    [...this.#listeners].forEach((listener) => listener(message));
  }
}
