// Turns a connection's messages into alerts, over all the player's games. It is loaded when it is first needed.
import { formatClock } from "../parts/text.js";
import { deliver } from "./delivery.js";
import { RoomAlerts } from "./room-alerts.js";

/** @param {number | undefined} forfeitAt */
const readyText = (forfeitAt) =>
  `Your tournament game is ready${forfeitAt === undefined ? "" : `: come within ${formatClock(forfeitAt - performance.now())}`}`;

export class PlayerAlerts {
  #connection;
  #page;
  /** @type {Map<string, RoomAlerts>} */
  #entered = new Map();
  /** The games, by room, that may be waiting for the player, until it is known that they are no challenges. */
  #waiting = /** @type {Map<string, string>} */ (new Map());
  /** What has been said of the rooms that this tab is not in, so that it is said once. */
  #told = /** @type {Set<string>} */ (new Set());

  /**
   * @param {import("../net/connection.js").Connection} connection
   * @param {import("./delivery.js").Page} page
   */
  constructor(connection, page) {
    this.#connection = connection;
    this.#page = page;
    connection.rooms.listen(() => {
      for (const code of this.#entered.keys()) if (!connection.rooms.has(code)) this.#forget(code);
      this.#tellOfWaitingRooms();
    });
  }

  /** @param {import("../net/protocol.js").Message} message */
  note(message) {
    if (message.type === "room") this.#noteRoom(message);
    else if (message.type === "update") this.#entered.get(message.room)?.noteUpdate(message);
    else if (message.type === "activity") this.#noteActivity(message);
    else if (message.type === "notice" && message.code === "replaced" && message.room) this.#forget(message.room);
  }

  /** @param {import("../net/protocol.js").Room} room */
  #noteRoom(room) {
    const code = room.room;
    const game = this.#contest(room.game);
    const known = this.#entered.get(code);
    this.#waiting.delete(code);
    if (!game || room.seat === undefined) this.#forget(code);
    else if (known) known.noteRoom(room);
    else {
      /** @type {ConstructorParameters<typeof RoomAlerts>[2]} */
      const raise = (kind, text) => this.#raise({ kind, text, room: code, game: game.title, entered: true });
      this.#entered.set(code, new RoomAlerts(room, !game.realTime, raise));
    }
  }

  /** @param {import("../net/protocol.js").Activity} activity */
  #noteActivity({ room, game, status, seat, full, yourTurn }) {
    this.#forget(room);
    this.#waiting.delete(room);
    this.#told.delete(`${room} turn`);
    if (yourTurn) this.#tellOnce("turn", "Your turn", room, game);
    else if (yourTurn === false) return;
    else if (seat !== undefined && status === "playing") this.#tellOnce("start", "Your game has started", room, game);
    else if (seat !== undefined && status === "waiting" && full) this.#waiting.set(room, game);
    this.#tellOfWaitingRooms();
  }

  #tellOfWaitingRooms() {
    const { rooms } = this.#connection;
    for (const [room, game] of this.#waiting) {
      const challenge = rooms.challengeIn(room);
      if (challenge) this.#tellOnce("invitation", `${challenge.from.name} challenges you`, room, game);
      else if (rooms.tournamentOf(room)) this.#tellOnce("invitation", readyText(rooms.forfeitAt(room)), room, game);
      else if (!rooms.mayBeChallenge(room)) this.#tellOnce("invitation", "A game waits for you", room, game);
    }
  }

  /**
   * @param {import("./sounds.js").Sound} kind
   * @param {string} text
   * @param {string} room
   * @param {string} id the game's
   */
  #tellOnce(kind, text, room, id) {
    const game = this.#contest(id);
    const key = `${room} ${kind}`;
    if (game && !this.#told.has(key)) this.#raise({ kind, text, room, game: game.title, entered: false });
    this.#told.add(key);
  }

  /** @param {Omit<import("./delivery.js").Alert, "player" | "challenge">} alert */
  #raise(alert) {
    const player = this.#connection.welcome?.player.id;
    const challenge = Boolean(this.#connection.rooms.challengeIn(alert.room));
    if (player) deliver({ ...alert, player, challenge }, this.#page);
  }

  /** @param {string} id gives nothing for a shared world, which raises no alerts */
  #contest(id) {
    return this.#connection.welcome?.games.find((game) => game.id === id && !game.dropIn);
  }

  /** @param {string} code */
  #forget(code) {
    this.#entered.get(code)?.stop();
    this.#entered.delete(code);
  }
}
