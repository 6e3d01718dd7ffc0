// Tracks the rooms in which the player has a seat: unfinished ones, and those that ended since the page opened.
import { api } from "parlour";
import { isCorrespondence } from "../pages/terms.js";
import { OwnTurns } from "./own-turns.js";

/** @typedef {import("./protocol.js").Listing} Listing */
/**
 * Its `dueTurn` is the number of the player's turn, while this tab knows that they are to move.
 *
 * @typedef {Listing & {seat: number, full: boolean, standIn?: boolean, dueTurn?: number}} OwnRoom
 */

const LOOK_UP_TRIES = 5;
const RETRY_MS = 2000;
/** How long a waiting room may be taken for a challenge, if the server does not list them. */
const DOUBT_MS = 2000;

export class OwnRooms {
  turns = new OwnTurns();
  /** The latest seat in each room. An entry is replaced, never changed, so a slow look-up can tell that it is stale. */
  #news = /** @type {Map<string, {seat: number, joined: boolean}>} */ (new Map());
  #rooms = /** @type {Map<string, OwnRoom>} */ (new Map());
  #invitations = /** @type {Set<string>} */ (new Set());
  /** The last list that passed the connection. @type {Record<"received" | "sent", import("parlour-client/protocol.js").Challenge[]>} */
  #challenges = { received: [], sent: [] };
  /** The rooms that have come up since that list. */
  #unlisted = /** @type {Set<string>} */ (new Set());
  /** By room, the tournaments of the games that this tab has heard of, also as a watcher. */
  #tournaments = /** @type {Map<string, string>} */ (new Map());
  #forfeits = /** @type {Map<string, number>} */ (new Map());
  #listeners = /** @type {Set<() => void>} */ (new Set());

  /** Gives the rooms whose details have arrived, newest first. */
  list() {
    return [...this.#rooms.values()].sort((one, other) => other.date - one.date);
  }

  codes() {
    return [...this.#news.keys()];
  }

  /** @param {string} code */
  has(code) {
    return this.#news.has(code);
  }

  /** @param {string} code says whether the player has been invited to this room since the page opened */
  isInvitedTo(code) {
    return this.#invitations.has(code);
  }

  /** @param {string} code gives the challenge that awaits the player's answer in this room */
  challengeIn(code) {
    return this.#challenges.received.find(({ room }) => room === code);
  }

  /** @param {string} code says whether a waiting room is a challenge, received or sent, or may yet prove to be one */
  mayBeChallenge(code) {
    const { received, sent } = this.#challenges;
    return this.#unlisted.has(code) || [...received, ...sent].some(({ room }) => room === code);
  }

  /** @param {string} code gives the code of the tournament that this room's game belongs to */
  tournamentOf(code) {
    return this.#tournaments.get(code);
  }

  /** @param {string} code gives when, by `performance.now`, the player forfeits by not having come, if that is known */
  forfeitAt(code) {
    return this.#forfeits.get(code);
  }

  /** Says whether this tab is the one that plays some unfinished game. */
  isPlayingHere() {
    return this.list().some(({ room, status }) => status !== "over" && this.#news.get(room)?.joined);
  }

  /** @param {() => void} listener called after each change */
  listen(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** @param {import("./protocol.js").Message} message */
  note(message) {
    this.#noteTournament(message);
    if (message.type === "welcome") {
      // The server's clock stops during an outage.
      this.#forfeits.clear();
      this.turns.noteWelcome(message);
      this.#awaitChallenges(message.rooms);
      const wereUnfinished = this.list().filter(({ status }) => status !== "over");
      for (const { room, seat } of wereUnfinished.filter(({ room }) => !(room in message.seats))) {
        this.#recheck(room, seat);
      }
      for (const [code, seat] of Object.entries(message.seats)) this.#lookUp(code, seat);
    } else if (message.type === "activity") {
      const { room, game, status, seat, full } = message;
      this.#awaitChallenges([room]);
      this.turns.set(room, Boolean(message.yourTurn), true);
      if (seat === undefined) this.#remove(room);
      else this.#lookUp(room, seat, { game, status, full });
    } else if (message.type === "challenges") {
      this.#challenges = message;
      this.#unlisted.clear();
      this.#listeners.forEach((listener) => listener());
    } else if (message.type === "notice" && message.code === "invited" && message.room) {
      this.#invitations.add(message.room);
      if (message.forfeitIn !== undefined) this.#forfeits.set(message.room, performance.now() + message.forfeitIn);
      this.#listeners.forEach((listener) => listener());
    } else if (message.type === "room" && this.#hasDroppedOut(message)) {
      this.#remove(message.room);
    } else if (message.type === "room" && message.seat !== undefined) {
      const { room, game, options, clock, rated, status, seat, players } = message;
      const { date = Date.now(), result, dueTurn } = this.#rooms.get(room) ?? {};
      const full = !players.includes(null);
      this.#news.set(room, { seat, joined: true });
      this.#forfeits.delete(room);
      this.#put({
        room,
        game,
        options,
        clock,
        rated,
        status,
        seat,
        players,
        date,
        result,
        full,
        dueTurn,
        standIn: players[seat]?.standIn,
      });
    } else if (message.type === "update") this.#noteUpdate(message);
  }

  /** @param {string} code a room that the server has let the player leave */
  left(code) {
    if (this.#rooms.get(code)?.status !== "over") this.#remove(code);
  }

  clear() {
    this.codes().forEach((code) => this.#remove(code));
  }

  /** @param {import("./protocol.js").Update} update */
  #noteUpdate({ room: code, result, tick, toMove, turn }) {
    const room = this.#rooms.get(code);
    if (!room || (!result && tick !== undefined)) return;
    const dueTurn = !result && toMove.includes(room.seat) ? turn : undefined;
    const wasNew = this.turns.isNew(code);
    this.turns.set(code, dueTurn !== undefined && isCorrespondence(room.clock) && !room.standIn, false);
    if (result) this.#put({ ...room, status: "over", result });
    else if (room.dueTurn !== dueTurn || wasNew) this.#put({ ...room, dueTurn });
  }

  /** @param {import("./protocol.js").Message} message */
  #noteTournament(message) {
    if (!("tournament" in message) || !message.tournament || !message.room || this.tournamentOf(message.room)) return;
    const { room, tournament } = message;
    this.#tournaments.set(room, typeof tournament === "string" ? tournament : tournament.code);
    // An invitation tells the listeners once its time limit has been noted too.
    if (message.type !== "notice") this.#listeners.forEach((listener) => listener());
  }

  /** @param {string[]} codes */
  #awaitChallenges(codes) {
    codes.forEach((code) => this.#unlisted.add(code));
    setTimeout(() => {
      const overdue = codes.filter((code) => this.#unlisted.delete(code));
      if (overdue.length > 0) this.#listeners.forEach((listener) => listener());
    }, DOUBT_MS);
  }

  /**
   * Says whether a game goes on that the player can take no more part in: they are out, or have resigned to a bot.
   *
   * @param {import("./protocol.js").Room} room
   */
  #hasDroppedOut({ room, status, seat, players }) {
    if (status !== "playing") return false;
    if (seat === undefined) return Boolean(this.#news.get(room)?.joined);
    return Boolean(players[seat]?.forfeited && !players[seat].standIn);
  }

  /**
   * Finds out whether a room that is no longer among the unfinished has ended, or was left.
   *
   * @param {string} code
   * @param {number} seat
   */
  async #recheck(code, seat) {
    this.#remove(code);
    const listing = await fetchListing(code);
    const cameBack = this.has(code);
    if (listing?.result && !cameBack) {
      this.#news.set(code, { seat, joined: false });
      this.#put({ ...listing, seat, full: !listing.players.includes(null) });
    }
  }

  /**
   * @param {string} code
   * @param {number} seat
   * @param {Pick<OwnRoom, "game" | "status" | "full">} [told] what the server has just said, which holds even if the look-up fails
   */
  async #lookUp(code, seat, told, triesLeft = LOOK_UP_TRIES) {
    const news = { seat, joined: false };
    this.#news.set(code, news);
    const listing = (await fetchListing(code)) ?? this.#rooms.get(code);
    if (this.#news.get(code) !== news) return;
    if (listing) this.#put({ ...listing, seat, full: !listing.players.includes(null), ...told });
    else if (told) this.#put({ room: code, options: {}, rated: false, date: Date.now(), players: [], seat, ...told });
    else if (triesLeft > 1)
      setTimeout(() => this.#news.get(code) === news && this.#lookUp(code, seat, told, triesLeft - 1), RETRY_MS);
  }

  /** @param {OwnRoom} room */
  #put(room) {
    this.#rooms.set(room.room, room);
    this.#listeners.forEach((listener) => listener());
  }

  /** @param {string} code */
  #remove(code) {
    this.#news.delete(code);
    this.#invitations.delete(code);
    if (this.#rooms.delete(code)) this.#listeners.forEach((listener) => listener());
  }
}

/**
 * @param {string} code
 * @returns {Promise<Listing | undefined>} nothing if the room cannot be had
 */
export const fetchListing = (code) => /** @type {Promise<Listing>} */ (api(`rooms/${code}`)).catch(() => undefined);
