// Wraps one WebSocket: it expands patches, and notices when the server falls silent.
import { PatchDecoder } from "./patches.js";

const HEARTBEAT_MS = 5000;
const BEATS_TO_MISS = 3;
const PING = '{"type":"ping"}';

/** @typedef {import("./types.js").Message} Message */
/** @typedef {{onOpen: () => void, onMessage: (message: Message) => void, onLost: (opened: boolean) => void}} Handlers */

export class Socket {
  #socket;
  #handlers;
  #heartbeat;
  #patches = new PatchDecoder();
  #silentBeats = 0;
  #opened = false;
  #welcomed = false;

  /**
   * @param {string} server its HTTP address
   * @param {Handlers} handlers none is called after `close` or `onLost`
   * @param {import("./types.js").WebSocketClass} [Implementation]
   */
  constructor(server, handlers, Implementation = WebSocket) {
    this.#handlers = handlers;
    this.#socket = /** @type {WebSocket} */ (new Implementation(`${server.replace(/^http/, "ws")}/ws`));
    this.#socket.onopen = () => {
      this.#opened = true;
      handlers.onOpen();
    };
    this.#socket.onmessage = (event) => this.#receive(event.data);
    // Node reports a failed handshake only as an error.
    this.#socket.onclose = this.#socket.onerror = () => this.#lose();
    this.#heartbeat = setInterval(() => this.#beat(), HEARTBEAT_MS);
  }

  /** @param {import("./types.js").Request & {id?: number}} request */
  send(request) {
    if (request.id !== undefined) this.#patches.sent({ ...request, id: request.id });
    this.#socket.send(JSON.stringify(request));
  }

  /** After a phone has slept or changed its network, this detects a dead socket within two heartbeats. */
  probe() {
    if (!this.#welcomed) return;
    this.#silentBeats = Math.max(this.#silentBeats, BEATS_TO_MISS - 1);
    this.#socket.send(PING);
  }

  close() {
    clearInterval(this.#heartbeat);
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    // The `ws` package throws an error that has no listener, and closing during the handshake is one.
    this.#socket.onerror = () => {};
    this.#socket.close();
  }

  #beat() {
    if (++this.#silentBeats > BEATS_TO_MISS) this.#lose();
    else if (this.#welcomed) this.#socket.send(PING);
  }

  #lose() {
    this.close();
    this.#handlers.onLost(this.#opened);
  }

  /** @param {string} text */
  #receive(text) {
    const message = this.#decode(text);
    // A new socket starts from whole updates, which puts right whatever could not be read.
    if (!message) return this.#lose();
    this.#silentBeats = 0;
    this.#welcomed ||= message.type === "welcome";
    this.#handlers.onMessage(message);
  }

  /** @param {string} text */
  #decode(text) {
    try {
      return this.#patches.expand(JSON.parse(text));
    } catch {
      return null;
    }
  }
}
