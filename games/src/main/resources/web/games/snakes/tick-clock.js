// Estimates when the server's ticks arrive, so that the picture can move evenly although they do not.

const SAMPLES_KEPT = 40;
/** An arrival this far from the estimate means that the match has stood still, so the estimate starts again. */
const RESTART_MS = 600;
const MOST_JITTER_MS = 120;
/** The clock runs at most this much fast or slow while it follows a new estimate. */
const SLEW = 0.1;

export class TickClock {
  /** For each recent tick, the time at which tick 0 would have arrived. @type {number[]} */
  #origins = [];
  #wanted = { origin: 0, jitter: 0 };
  #origin = 0;
  #readAt = 0;
  /** How many milliseconds later than usual a tick may well arrive. */
  jitter = 0;

  /** @param {number} period the milliseconds between ticks */
  constructor(period) {
    this.period = period;
  }

  /**
   * @param {number} tick
   * @param {number} now when it arrived
   */
  note(tick, now) {
    const origin = now - tick * this.period;
    if (Math.abs(origin - this.#wanted.origin) > RESTART_MS) this.restart();
    if (this.#origins.length === 0) this.#origin = origin;
    this.#origins = [...this.#origins, origin].slice(-SAMPLES_KEPT);
    const sorted = [...this.#origins].sort((one, other) => one - other);
    const [median, late] = [0.5, 0.95].map((share) => sorted[Math.floor(share * (sorted.length - 1))]);
    this.#wanted = { origin: median, jitter: Math.min(MOST_JITTER_MS, late - median) };
  }

  restart() {
    this.#origins = [];
  }

  /**
   * Gives the tick, with a fraction, that is due to arrive at this moment.
   *
   * @param {number} now
   */
  read(now) {
    const most = SLEW * Math.max(0, now - this.#readAt);
    const towards = (/** @type {number} */ from, /** @type {number} */ to) =>
      from + Math.max(-most, Math.min(most, to - from));
    this.#readAt = now;
    this.#origin = towards(this.#origin, this.#wanted.origin);
    this.jitter = towards(this.jitter, this.#wanted.jitter);
    return (now - this.#origin) / this.period;
  }
}
