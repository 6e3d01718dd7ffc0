// Decides when to reconnect, with backoff.
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2000;
const ANSWER_TIMEOUT_MS = 5000;
/** For this long after a failed handshake, the server must say that it is ready before the next attempt. */
const WAIT_FOR_READY_MS = 30000;

/**
 * A new WebSocket is opened only once the server answers a health check over HTTP. Firefox delays a WebSocket
 * further for each failed handshake, by up to a minute, so trying handshakes would keep it away after the server is back.
 */
export class Reconnector {
  #connect;
  #waiting = false;
  #attempts = 0;
  #handshakeFailedAt = -Infinity;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {() => void} connect */
  constructor(connect) {
    this.#connect = connect;
  }

  /** Checks the server's health with growing pauses, and connects once it is up. */
  start() {
    const pause = Math.min(LONGEST_PAUSE_MS, FIRST_PAUSE_MS * 2 ** this.#attempts++) * (0.5 + Math.random() / 2);
    this.#waiting = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.askNow(), pause);
  }

  stop() {
    this.#waiting = false;
  }

  async askNow() {
    if (!this.#waiting) return;
    // A cluster's node that is up but not ready refuses handshakes too.
    const up = await isUp(Date.now() - this.#handshakeFailedAt < WAIT_FOR_READY_MS ? "/readyz" : "/healthz");
    if (!this.#waiting) return;
    if (up) this.#connect();
    else this.start();
  }

  handshakeFailed() {
    this.#handshakeFailedAt = Date.now();
  }

  succeeded() {
    this.#attempts = 0;
  }
}

/** @param {string} route a health route; if a proxy hides it, the server counts as up */
const isUp = (route) =>
  fetch(route, { cache: "no-store", signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS) }).then(
    (response) => response.status < 500,
    () => false,
  );
