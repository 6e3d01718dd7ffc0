// Compiled against the packed package, and never run. The compiler fails if a marked line is accepted.
import { connect, type Games } from "parlour-client";

const client = await connect("http://localhost:8080");
const room = await client.create("battleship");
await room.move({ kind: "fire", at: "B4" });
// @ts-expect-error: a cell is a string
await room.move({ kind: "fire", at: [1, 3] });
// @ts-expect-error: a field is missing
await room.move({ kind: "fire" });
// @ts-expect-error: that is a move of chess
await room.move({ kind: "move", text: "e4" });
// @ts-expect-error: that is a field of chess
room.view.fen;
// @ts-expect-error: there is no such board
await client.queue("battleship", { options: { board: "vast" } });
// @ts-expect-error: there is no such game
await client.create("go");

const snakes = await client.join("K7QM2XPD", { game: "snakes" });
snakes.on("update", ({ events }) => events.map((event) => event.kind === "ate" && event.cell.toFixed()));
// @ts-expect-error: there is no such direction
snakes.input({ kind: "steer", to: "north" });

export const pass: Games["life-duel"]["move"] = { kind: "pass" };
