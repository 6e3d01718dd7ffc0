export * from "./types/index.js";
export type * from "./src/games.js";
export type * from "./src/protocol.js";
export type * as Http from "./src/http.js";
