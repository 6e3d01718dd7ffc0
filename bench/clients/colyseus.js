// Without Node's own WebSocket the SDK uses `ws`, which takes less of the driver's core, and which Parlour's client uses.
Reflect.deleteProperty(globalThis, "WebSocket");
const { Client, Protocol } = await import("@colyseus/sdk");

/** @type {import("../drive.js").PlayGame} */
export async function playGame(port, onTurn) {
  const client = new Client(`http://127.0.0.1:${port}`);
  const first = await client.create("battleship");
  const rooms = [first, await client.joinById(first.roomId)];
  const seats = rooms.map((room, seat) => {
    let answered = -1;
    return new Promise((resolve, reject) => {
      room.onLeave(() => reject(new Error("the server closed the connection")));
      room.onStateChange(({ over, toMove, shots }) => {
        if (over) return resolve(null);
        if (toMove !== seat || shots === answered) return;
        answered = shots;
        onTurn(seat, (cell) => room.send("fire", cell));
      });
    });
  });
  rooms[1].send("ready");
  await Promise.all(seats);
  rooms.forEach((room) => room.leave());
}

/**
 * The server sends one patch for each tick. Counting them in place of decoding them keeps the driver light.
 *
 * @param {import("@colyseus/sdk").Room} room
 * @param {import("../steer.js").Listener} listener
 */
function followTicks(room, { onState, onError }) {
  const { events } = room.connection;
  const decode = events.onmessage;
  let tick = 0;
  events.onmessage = (/** @type {{data: ArrayBuffer}} */ event) => {
    if (new Uint8Array(event.data)[0] === Protocol.ROOM_STATE_PATCH) onState(++tick, event.data.byteLength);
    else decode?.(event);
  };
  events.onclose = () => {
    throw new Error("the server closed the connection");
  };
  room.onError(onError);
}

/** @type {import("../steer.js").OpenMatch} */
export async function openMatch(port, options, players) {
  const client = new Client(`http://127.0.0.1:${port}`);
  const first = await client.create("snakes", { ...options, players: players.length });
  const rooms = [first, ...(await Promise.all(players.slice(1).map(() => client.joinById(first.roomId))))];
  rooms.forEach((room, seat) => followTicks(room, players[seat]));
  rooms.forEach((room) => room.send("ready"));
  return rooms.map((room) => (to) => room.send("steer", to));
}
