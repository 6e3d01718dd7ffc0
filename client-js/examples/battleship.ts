// Plays Battleship against the server's bot. If the server restarts meanwhile, the game goes on.
import { connect, type Battleship } from "parlour-client";

function choose(view: Battleship.View, seat: number): Battleship.Move {
  if (view.phase === "placing") return { kind: "autoPlace" };
  const untried = view.boards[1 - seat].flatMap((row, y) =>
    [...row].flatMap((cell, x) => (cell === "." ? ["ABCDEFGHIJ"[y] + (x + 1)] : [])),
  );
  return { kind: "fire", at: untried[Math.floor(Math.random() * untried.length)] };
}

const client = await connect(process.argv[2] ?? "http://localhost:8080", { name: "Example", bot: true });
client.on("state", (state) => console.log(`The connection is ${state}.`));

const room = await client.create("battleship", { options: { board: "quick" }, bot: "easy", seat: 0 });
while (await room.nextTurn()) {
  const move = choose(room.view, 0);
  await room.move(move);
  console.log(`Played ${JSON.stringify(move)}`);
}

const { winner, reason } = await room.finished();
console.log(`${winner === room.seat ? "Won" : "Lost"}: ${reason}.`);
client.close();
