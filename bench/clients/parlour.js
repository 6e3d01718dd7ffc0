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

/**
 * @param {string} ports one, or those of a cluster's nodes with commas between, which are taken in turn
 * @param {{patches?: boolean}} [hello]
 * @param {boolean} [apart] whether to come from an address of its own
 */
export async function connect(ports, hello, apart) {
  const port = ports.split(",")[connections++ % ports.split(",").length];
  const localAddress = `127.1.${(connections >> 8) & 255}.${connections & 255}`;
  const socket = new WebSocket(`ws://127.0.0.1:${port}/ws`, {
    perMessageDeflate: false,
    ...(apart && { localAddress }),
  });
  await once(socket, "open");
  await ask(socket, { type: "hello", protocol: 1, ...hello });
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
  /** What the driver needs of the last update. A patch has only those fields that have changed. */
  const known = { toMove: /** @type {number[]} */ ([]), turn: 0, phase: "" };
  return new Promise((resolve, reject) => {
    socket.on("close", () => reject(new Error("the server closed the connection")));
    socket.on("message", (data) => {
      const message = JSON.parse(String(data));
      if (message.type === "error") return reject(new Error(message.code));
      if (message.type !== "update" && message.type !== "patch") return;
      if (message.result) return resolve();
      // A patch of so short an array as `toMove` is never shorter than the array, so that always comes whole.
      const toMove = (known.toMove = message.toMove ?? known.toMove);
      const turn = (known.turn = message.turn ?? known.turn);
      known.phase = message.view?.phase ?? known.phase;
      if (!toMove.includes(seat) || turn === answered) return;
      answered = turn;
      const send = (/** @type {object} */ move) => socket.send(JSON.stringify({ type: "move", room, turn, move }));
      if (known.phase === "placing") send({ kind: "autoPlace" });
      else onTurn(seat, (cell) => send({ kind: "fire", at: cellName(cell) }));
    });
  });
}

/** @type {import("../drive.js").PlayGame} */
export async function playGame(port, onTurn, { patches, apart }) {
  const sockets = await Promise.all([connect(port, { patches }, apart), connect(port, { patches }, apart)]);
  const { room } = await ask(sockets[0], { type: "create", game: "battleship" });
  const seats = sockets.map((socket, seat) => playSeat(socket, seat, room, onTurn));
  sockets[1].send(JSON.stringify({ type: "join", room }));
  await Promise.all(seats);
  sockets.forEach((socket) => socket.close());
}

/**
 * Reads only the tick from each message, to keep the driver light.
 *
 * @param {WebSocket} socket
 * @param {import("../steer.js").Listener} listener
 */
function followTicks(socket, { onState, onError }) {
  socket.on("close", () => {
    throw new Error("the server closed the connection");
  });
  socket.on("message", (/** @type {Buffer} */ data) => {
    const text = data.toString("latin1");
    if (text.includes('"result":')) throw new Error("a match ended before the measurement did");
    if (text.includes('"type":"error"')) onError();
    else onState(Number(/"tick":(\d+)/.exec(text)?.[1] ?? 0), data.length);
  });
}

/** @type {import("../steer.js").OpenMatch} */
export async function openMatch(port, options, players) {
  const sockets = await Promise.all(players.map(() => connect(port, { patches: true })));
  const [creator, ...others] = sockets;
  const { room } = await ask(creator, {
    type: "create",
    game: "snakes",
    options: { ...options, players: players.length, mode: "timed", edge: "wrap" },
  });
  sockets.forEach((socket, seat) => followTicks(socket, players[seat]));
  await Promise.all(others.map((socket) => ask(socket, { type: "join", room })));
  return sockets.map(
    (socket) => (to) => socket.send(JSON.stringify({ type: "input", room, input: { kind: "steer", to } })),
  );
}
