// Declares the types of docs/protocol.md, as far as the page uses them.

/** @typedef {Record<string, unknown>} Options */
/** @typedef {{kind: string} & Record<string, unknown>} Move */
/** @typedef {{initial: number, increment: number, perMove?: number}} Clock */
/** @typedef {{away?: number, idle?: number}} TimeLimits */
/** @typedef {{id: string, name: string, guest: boolean, bot: boolean, profile?: string}} Player */
/** @typedef {{winner: number | null, reason: string, seed: string, places?: number[]}} Result */
/** @typedef {{name: string, guest: boolean, bot: boolean, level?: string, rating?: number, ratingChange?: number, provisional?: boolean, team?: number, profile?: string}} Participant */
/** @typedef {Participant & {connected: boolean, forfeited?: string, standIn?: boolean}} Occupant */

/**
 * @typedef {object} GameInfo
 * @property {string} id
 * @property {string} title
 * @property {Options} options
 * @property {Record<string, string[]>} choices
 * @property {string[]} bots
 * @property {boolean} dropIn
 * @property {boolean} [realTime]
 * @property {string} [rules]
 * @property {number} seats the most that play, with the default options
 * @property {number} minSeats
 * @property {"out" | "stand_in"} [afterForfeit] how a game of more than two goes on, if it does
 */

/**
 * @typedef {object} RoomSummary what a listing and a `room` message share
 * @property {string} room
 * @property {string} game
 * @property {Options} options
 * @property {Clock} [clock]
 * @property {boolean} rated
 * @property {"waiting" | "playing" | "over"} status
 * @property {number} [seat]
 */

/** @typedef {RoomSummary & {date: number, players: (Participant | null)[], result?: Result}} Listing */
/** @typedef {RoomSummary & RoomDetails} Room */

/**
 * @typedef {object} RoomDetails
 * @property {"room"} type
 * @property {(Occupant | null)[]} players
 * @property {number} watchers
 * @property {{draw: number[], rematch: number[], takeback?: number[]}} offers
 * @property {string} [tournament] the code of the one that the game belongs to
 * @property {string} [rematchOf]
 * @property {string} [rematch]
 * @property {(number | null)[]} [forfeitIn]
 * @property {TimeLimits} [limits]
 * @property {boolean} [reserved] its seats are kept for its players, until the game starts
 * @property {number} [creator] the seat that may start the game, while it waits
 * @property {number} [minSeats] only while it waits
 */

/**
 * @template [V=unknown]
 * @template [E={kind: string}]
 * @typedef {object} Update
 * @property {"update"} type
 * @property {string} room
 * @property {number} seq
 * @property {number} turn
 * @property {number[]} toMove
 * @property {number[]} [clocks]
 * @property {number[]} [clocksWaiting] the seats whose clocks start only after their first move
 * @property {V} view
 * @property {E[]} events
 * @property {Move[]} [legal]
 * @property {(number | null)[]} [forfeitIn]
 * @property {boolean} [abortable]
 * @property {boolean} [undoable] the player may ask for a takeback now
 * @property {number} [undone] how many moves a takeback has just undone
 * @property {number} [timerIn]
 * @property {number} [tick]
 * @property {number} [ack]
 * @property {boolean} [paused]
 * @property {number} [resumesIn]
 * @property {Result} [result]
 */

/**
 * @typedef {object} Welcome
 * @property {"welcome"} type
 * @property {Player} player
 * @property {string} token
 * @property {string[]} rooms
 * @property {Record<string, number>} seats
 * @property {string[]} [turns]
 * @property {TimeLimits} limits
 * @property {GameInfo[]} games
 */

/** @typedef {{type: "chat", room: string, from: string, seat?: number, text: string, guest?: boolean, watchersOnly?: boolean}} Chat */
/** @typedef {{type: "chatLog", room: string, lines: Chat[]}} ChatLog */
/** @typedef {{type: "activity", room: string, game: string, status: Room["status"], seat?: number, full: boolean, yourTurn?: boolean}} Activity */
/** @typedef {{game: string, options: Options, clock?: Clock, rated: boolean}} MatchTerms */
/** @typedef {{type: "queued"} & MatchTerms} Queued */
/** @typedef {import("parlour-client/protocol.js").ChallengesMessage} Challenges */
/** @typedef {{type: "notice", code: string, message: string, room?: string, tournament?: string, forfeitIn?: number}} Notice */
/** @typedef {import("parlour-client/protocol.js").StandingsMessage} Standings */
/** @typedef {{type: "error", code: string, message: string, room?: string, reason?: string}} Failure */
/** @typedef {(Welcome | Room | Update | Chat | ChatLog | Activity | Queued | Challenges | Standings | Notice | Failure | {type: "ok" | "pong"}) & {re?: number}} Message */
/** @typedef {{type: string} & Record<string, unknown>} Request */

export {};
