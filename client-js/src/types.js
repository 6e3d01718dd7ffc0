// Declares the types of the client's own interface. Those of the messages and the games are generated.
/** @import { Games } from "./games.js" */
/** @import * as wire from "./protocol.js" */

/** @typedef {keyof Games} GameId */
/** @typedef {Exclude<wire.ServerMessage, wire.PatchMessage>} Message */
/** @typedef {{type: string, [field: string]: unknown}} Request */
/** @typedef {"connecting" | "online" | "lost" | "login" | "closed"} State */
/** @typedef {new (url: string) => object} WebSocketClass */

/**
 * @template {keyof Games} G
 * @typedef {Games[G]["view"]} View
 */

/**
 * @template {keyof Games} G
 * @typedef {Games[G]["move"]} Move
 */

/**
 * @template {keyof Games} G
 * @typedef {Omit<wire.UpdateMessage, "view" | "events" | "legal">
 *   & {view: Games[G]["view"], events: Games[G]["event"][], legal?: Games[G]["move"][]}} GameUpdate
 */

/**
 * @typedef {object} ConnectOptions
 * @property {string} [name] a guest's name, or with `password` an account's
 * @property {string} [password]
 * @property {string} [token] an earlier client's `token`
 * @property {string | (() => string | Promise<string>)} [jwt] a token of the operator's own login, or a function that
 *   gives one for each connection
 * @property {boolean} [bot] tells opponents that this is a program
 * @property {WebSocketClass} [WebSocket] in place of the global one
 */

/**
 * @template {keyof Games} G
 * @typedef {Omit<wire.CreateRequest, "type" | "id" | "game" | "options"> & {options?: Games[G]["options"]}} CreateTerms
 */

/**
 * @template {keyof Games} G
 * @typedef {Omit<wire.QueueRequest, "type" | "id" | "game" | "options"> & {options?: Games[G]["options"]}} QueueTerms
 */

/**
 * @template {keyof Games} G
 * @typedef {Omit<wire.ChallengeRequest, "type" | "id" | "player" | "game" | "options">
 *   & {options?: Games[G]["options"]}} ChallengeTerms
 */

/**
 * @template {keyof Games} G
 * @typedef {Omit<wire.CreateTournamentRequest, "type" | "id" | "game" | "options">
 *   & {options?: Games[G]["options"]}} TournamentTerms
 */

/** @typedef {({player: string} | {room: string} | {guests: true}) & {blocked?: boolean}} Block */

/** @typedef {{state: State, invited: string, notice: wire.NoticeMessage, message: Message}} ClientEvents */

/**
 * @template {keyof Games} G
 * @typedef {{change: undefined, update: GameUpdate<G>, chat: wire.ChatMessage}} RoomEvents
 */

/** @typedef {{page?: number, size?: number}} Paging */

/**
 * @template {keyof Games} G
 * @typedef {object} MatchTerms
 * @property {G} game
 * @property {({name: string} | {sub: string, name?: string} | {bot: wire.Level})[]} players by seat
 * @property {Games[G]["options"]} [options]
 * @property {wire.TimeControl} [clock]
 * @property {boolean} [rated]
 * @property {string} [key] the same key gives the same room, so the call is safe to repeat
 */

export {};
