// Battleship on boardgame.io, with its in-memory store.
import { Server } from "boardgame.io/dist/cjs/server.js";
import { battleship } from "./boardgameio-game.js";

// The port goes to Node's `listen`, which also takes a host.
const port = /** @type {never} */ ({ port: Number(process.argv[2]), host: "127.0.0.1" });
Server({ games: [battleship], origins: [] }).run({ port });
