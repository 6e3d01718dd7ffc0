import { randomUUID } from "node:crypto";
import { Client } from "boardgame.io/dist/cjs/client.js";
import { SocketIO } from "boardgame.io/dist/cjs/multiplayer.js";
import { battleship } from "../servers/boardgameio-game.js";

/** @type {import("../drive.js").PlayGame} */
export async function playGame(port, onTurn) {
  const matchID = randomUUID();
  const socketOpts = { transports: ["websocket"], forceNew: true };
  const clients = ["0", "1"].map((playerID) => {
    const multiplayer = SocketIO({ server: `127.0.0.1:${port}`, socketOpts });
    return Client({ game: battleship, multiplayer, matchID, playerID, debug: false });
  });
  const seats = clients.map((client, seat) => {
    let answered = -1;
    return new Promise((resolve) => {
      client.subscribe((state) => {
        if (state?.ctx.gameover) return resolve(null);
        if (!state?.isActive || state.ctx.turn === answered) return;
        answered = state.ctx.turn;
        onTurn(seat, (cell) => client.moves.fire(cell));
      });
      client.start();
    });
  });
  await Promise.all(seats);
  clients.forEach((client) => client.stop());
}
