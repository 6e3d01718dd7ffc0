import { once } from "node:events";
import WebSocket from "ws";

export const cellName = (/** @type {number} */ cell) => "ABCDEFGHIJ"[Math.floor(cell / 10)] + ((cell % 10) + 1);

/**
 * @param {WebSocket} socket
 * @param {object} message
 */
export async function ask(socket, message) {
  socket.send(JSON.stringify(message));
  const answer = JSON.parse((await once(socket, "message"))[0]);
  if (answer.type === "error") throw new Error(`${answer.code}: ${answer.message}`);
  return answer;
}

let connections = 0;

/** @param {string} ports one, or those of a cluster's nodes with commas between, which are taken in turn */
export async function connect(ports) {
  const port = ports.split(",")[connections++ % ports.split(",").length];
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`, { perMessageDeflate: false });
  await once(socket, "open");
  await ask(socket, { type: "hello", protocol: 1 });
  return socket;
}

/**
 * @param {WebSocket} socket
 * @param {number} seat
 * @param {string} room
 * @param {Parameters<import("../drive.js").PlayGame>[1]} onTurn
 * @returns {Promise<void>}
 */
function playSeat(socket, seat, room, onTurn) {
  let answered = -1;
  return new Promise((resolve, reject) => {
    socket.on("close", () => reject(new Error("the server closed the connection")));
    socket.on("message", (data) => {
      const { type, code, result, toMove, turn, view } = JSON.parse(String(data));
      if (type === "error") return reject(new Error(code));
      if (type !== "update") return;
      if (result) return resolve();
      if (!toMove.includes(seat) || turn === answered) return;
      answered = turn;
      const send = (/** @type {object} */ move) => socket.send(JSON.stringify({ type: "move", room, turn, move }));
      if (view.phase === "placing") send({ kind: "autoPlace" });
      else onTurn(seat, (cell) => send({ kind: "fire", at: cellName(cell) }));
    });
  });
}

/** @type {import("../drive.js").PlayGame} */
export async function playGame(port, onTurn) {
  const sockets = await Promise.all([connect(port), connect(port)]);
  const { room } = await ask(sockets[0], { type: "create", game: "battleship" });
  const seats = sockets.map((socket, seat) => playSeat(socket, seat, room, onTurn));
  sockets[1].send(JSON.stringify({ type: "join", room }));
  await Promise.all(seats);
  sockets.forEach((socket) => socket.close());
}
