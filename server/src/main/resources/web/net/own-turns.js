// Tracks the games by correspondence in which the player is to move, also those that this tab has not opened.

export class OwnTurns {
  /** By room, whether the turn came while the page was open and the tab was not in that room. */
  #due = /** @type {Map<string, boolean>} */ (new Map());
  /** @type {string | undefined} */
  #player;

  /** @param {string} code */
  has(code) {
    return this.#due.has(code);
  }

  /** @param {string} code says whether the turn is news, which those found at the start of a visit are not */
  isNew(code) {
    return this.#due.get(code) === true;
  }

  /** @param {import("./protocol.js").Welcome} welcome */
  noteWelcome({ player, turns = [] }) {
    const reconnected = this.#player === player.id;
    this.#player = player.id;
    this.#due = new Map(turns.map((code) => [code, reconnected && (this.#due.get(code) ?? true)]));
  }

  /**
   * @param {string} code
   * @param {boolean} due
   * @param {boolean} isNew
   */
  set(code, due, isNew) {
    if (due) this.#due.set(code, isNew);
    else this.#due.delete(code);
  }
}
