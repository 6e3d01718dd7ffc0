// The JavaScript client for Parlour.
export { Admin } from "./admin.js";
export { Api } from "./api.js";
export { Client } from "./client.js";
export { connect } from "./connect.js";
export { ParlourError } from "./errors.js";
export { Room } from "./room.js";
export { FollowedTournament } from "./tournament.js";
export * from "./types.js";

/** @typedef {import("./http.js").ResultsGameResult} GameResult */
