// Matches answers to requests, and keeps the unanswered ones to be sent again.
import { ParlourError, disconnected } from "./errors.js";

/** @typedef {import("./types.js").Message} Message */
/** @typedef {import("./types.js").Request} Request */
/** @typedef {import("./socket.js").Socket} Socket */
/** @typedef {{request: Request, sentOn?: Socket, timer?: ReturnType<typeof setTimeout>, resolve: (answer: Message) => void, reject: (why: ParlourError) => void}} Pending */

const RESEND_MS = 1000;
/** The server closes a connection that sends more, so such a request would be sent again for ever. */
const MAX_BYTES = 2 * 1024 * 1024;
const UNSAFE_TO_REPEAT = ["chat", "register", "login", "logout", "changePassword"];
/** The effect of these requests ends with the socket, so whoever still wants it asks afresh at the next `welcome`. */
const ASKED_AFRESH = ["join", "watch", "queue", "follow"];

/** @param {Request} request */
export const isAskedAfresh = ({ type }) => ASKED_AFRESH.includes(type);

/** @param {Request} request */
export const isUnsafeToRepeat = ({ type, bot }) =>
  UNSAFE_TO_REPEAT.includes(type) || (type === "enter" && Boolean(bot));

/** Makes an idempotency key. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export class Requests {
  /** @type {Map<unknown, Pending>} */
  #pending = new Map();
  #lastId = 0;

  get size() {
    return this.#pending.size;
  }

  nextId() {
    return ++this.#lastId;
  }

  /**
   * @param {Request} request it is copied, so that what is sent again is the same
   * @returns {Promise<Message>}
   */
  add(request) {
    return new Promise((resolve, reject) => {
      const id = this.nextId();
      const text = JSON.stringify({ ...request, id });
      if (text.length > MAX_BYTES / 3 && new TextEncoder().encode(text).length > MAX_BYTES) {
        reject(new ParlourError({ code: "bad_message", message: "A message may have at most 2 MiB." }));
      } else this.#pending.set(id, { request: JSON.parse(text), resolve, reject });
    });
  }

  /**
   * Sends, in order, the requests that this socket has not had.
   *
   * @param {Socket} socket
   * @param {(request: Request) => boolean} [wanted] which of them
   */
  flush(socket, wanted = () => true) {
    for (const pending of this.#pending.values()) {
      if (pending.sentOn === socket || !wanted(pending.request)) continue;
      pending.sentOn = socket;
      socket.send(pending.request);
    }
  }

  /** @param {Message} answer */
  settle(answer) {
    const pending = this.#pending.get(answer.re);
    if (!pending) return;
    if (answer.type === "error" && answer.code === "unavailable" && !isUnsafeToRepeat(pending.request)) {
      pending.timer = setTimeout(() => pending.sentOn?.send(pending.request), RESEND_MS);
      return;
    }
    this.#pending.delete(answer.re);
    if (answer.type === "error") pending.reject(new ParlourError(answer));
    else pending.resolve(answer);
  }

  /** Rejects the requests that do not outlast their socket. */
  socketClosed() {
    for (const [id, { request, timer, reject }] of this.#pending) {
      clearTimeout(timer);
      if (isUnsafeToRepeat(request) || isAskedAfresh(request)) {
        this.#pending.delete(id);
        reject(disconnected());
      }
    }
  }

  /** @param {ParlourError} error */
  rejectAll(error) {
    for (const { timer, reject } of this.#pending.values()) {
      clearTimeout(timer);
      reject(error);
    }
    this.#pending.clear();
  }
}
