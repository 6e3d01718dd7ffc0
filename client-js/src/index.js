// The JavaScript client for Parlour.
export { Admin } from "./admin.js";
export { Api } from "./api.js";
export { Client, connect } from "./client.js";
export { ParlourError } from "./errors.js";
export { Room } from "./room.js";
export * from "./types.js";

/** @typedef {import("./http.js").ResultsGameResult} GameResult */
