// Keeps the codes of the unfinished tournaments that the player has entered or created.
import { Emitter } from "./emitter.js";

/** @extends {Emitter<{change: undefined}>} */
export class UnfinishedTournaments extends Emitter {
  /** @type {string[]} */
  codes = [];

  /** @param {import("./connection.js").Connection} connection */
  constructor(connection) {
    super();
    connection.on("message", (message) => {
      if (message.type === "welcome") this.#set(message.tournaments ?? []);
      else if (message.type === "notice" && message.code === "invited" && message.tournament) {
        this.#note(message.tournament, true);
      } else if (message.type === "standings") {
        const { code, status, standings } = message.tournament;
        const entered = standings.some(({ entrant, withdrawn }) => entrant === message.entrant && !withdrawn);
        this.#note(code, status !== "over" && (message.creator || entered));
      }
    });
  }

  /**
   * @param {string} code
   * @param {boolean} own
   */
  #note(code, own) {
    if (own === this.codes.includes(code)) return;
    this.#set(own ? [code, ...this.codes] : this.codes.filter((each) => each !== code));
  }

  /** @param {string[]} codes */
  #set(codes) {
    this.codes = codes;
    this.emit("change", undefined);
  }
}
