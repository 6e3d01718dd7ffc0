import { Client } from "@colyseus/sdk";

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
