// Calls the listeners of named events, and waits for changes.

/** @template {object} Events each event's name, and the value that its listeners get */
export class Emitter {
  /** @type {Set<{name: keyof Events, listener: (value: never) => void}>} */
  #entries = new Set();

  /**
   * @template {keyof Events} N
   * @param {N} name
   * @param {(value: Events[N]) => void} listener
   * @returns {() => void} removes the listener
   */
  on(name, listener) {
    const entry = { name, listener };
    this.#entries.add(entry);
    return () => void this.#entries.delete(entry);
  }

  /**
   * @template {keyof Events} N
   * @param {N} name
   * @param {Events[N]} value
   */
  emit(name, value) {
    for (const entry of [...this.#entries]) {
      try {
        if (entry.name === name && this.#entries.has(entry)) entry.listener(/** @type {never} */ (value));
      } catch (error) {
        // It is reported as uncaught, but must not leave a message half handled.
        queueMicrotask(() => {
          throw error;
        });
      }
    }
  }
}

/**
 * Waits until a function of a room's or a tournament's state gives something. It rejects once there is a `problem`.
 *
 * @template T
 * @param {{problem?: Error, on(event: "change", listener: () => void): () => void}} tracker
 * @param {() => T | undefined} read
 * @returns {Promise<T>}
 */
export function until(tracker, read) {
  return new Promise((resolve, reject) => {
    const check = () => {
      const value = read();
      if (value === undefined && !tracker.problem) return;
      off();
      if (value === undefined) reject(tracker.problem);
      else resolve(value);
    };
    const off = tracker.on("change", check);
    check();
  });
}
