// Compiled beside the file that parlour-types writes for a server with AwkwardGame and chess, and never run.
import { connect } from "parlour-client";
import type { Games2 } from "./parlour-games.js";

const client = await connect("http://localhost:8080");
const room = await client.create("games", { options: { "board-size": 3 } });
await room.move({ kind: "string", text: "a" });
await room.move({ kind: "pass" });
// @ts-expect-error: a field of another kind of move
await room.move({ kind: "pass", text: "a" });
// @ts-expect-error: the option is a number
await client.create("games", { options: { "board-size": "3" } });

const view: Games2.View = room.view;
export const owner: number | null = view.owners[0][0];
// @ts-expect-error: a cell may be empty
view.owners[0][0].toFixed();
export const depth: number | undefined = view.tree.children[0].children[0].value;
export const tallied: number = view.tally["anne"][0];
export const last: string | undefined = view.last.text;
room.on("update", ({ events }) => events.map((event) => [event.kind.length, event["anything"]]));

await (await client.create("chess")).move({ kind: "move", text: "e4" });
// @ts-expect-error: this server does not offer it
await client.create("battleship");
