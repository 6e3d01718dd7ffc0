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
  #server;
  #connect;
  #waiting = false;
  #attempts = 0;
  #handshakeFailedAt = -Infinity;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {AbortController | undefined} */
  #check;

  /**
   * @param {string} server its HTTP address
   * @param {() => void} connect
   */
  constructor(server, connect) {
    this.#server = server;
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
    clearTimeout(this.#timer);
    this.#check?.abort();
  }

  async askNow() {
    if (!this.#waiting) return;
    this.#check?.abort();
    const check = (this.#check = new AbortController());
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => check.abort(), ANSWER_TIMEOUT_MS);
    // A cluster's node that is up but not ready refuses handshakes too.
    const route = Date.now() - this.#handshakeFailedAt < WAIT_FOR_READY_MS ? "/readyz" : "/healthz";
    const up = await isUp(this.#server + route, check.signal);
    if (!this.#waiting || check !== this.#check) return;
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

/**
 * If a proxy hides the route, the server counts as up. So does any answer to a page of another origin, which may be
 * allowed a WebSocket without being allowed to read the status.
 *
 * @param {string} url
 * @param {AbortSignal} signal
 */
const isUp = (url, signal) =>
  fetch(url, { mode: "no-cors", cache: "no-store", signal }).then(
    (response) => response.status < 500,
    () => false,
  );
