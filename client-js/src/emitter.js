// Calls the listeners of named events.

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
