// Plays one game before a crowd, and prints as a line of JSON how long each update took to reach the last watcher.
import { setTimeout as sleep } from "node:timers/promises";
import { ask, cellName, connect } from "./clients/parlour.js";

const SHOTS_EACH = 15;

/** @type {{port: string, watchers: number}} */
const { port, watchers } = JSON.parse(process.argv[2]);
const seats = [await connect(port), await connect(port)];
const { room } = await ask(seats[0], { type: "create", game: "battleship" });
await ask(seats[1], { type: "join", room });

let latest = { seq: 1, toMove: [0], missing: watchers };
let allHaveIt = () => {};

async function watch() {
  const socket = await connect(port);
  socket.on("message", (data) => {
    const { type, seq, toMove } = JSON.parse(String(data));
    if (type !== "update") return;
    if (seq > latest.seq) latest = { seq, toMove, missing: watchers };
    if (seq === latest.seq && --latest.missing === 0) allHaveIt();
  });
  await ask(socket, { type: "watch", room });
}

for (let count = 0; count < watchers; count += 50) {
  await Promise.all(Array.from({ length: Math.min(50, watchers - count) }, watch));
}

const spreads = [];
const turns = [0, 0];
while (spreads.length < 2 * (SHOTS_EACH + 1)) {
  await sleep(300);
  const [seat] = latest.toMove;
  const turn = turns[seat]++;
  const move = turn === 0 ? { kind: "autoPlace" } : { kind: "fire", at: cellName(turn) };
  const sentAt = performance.now();
  seats[seat].send(JSON.stringify({ type: "move", room, turn, move }));
  await new Promise((resolve, reject) => {
    allHaveIt = () => resolve(null);
    setTimeout(reject, 10_000, new Error("an update did not reach every watcher"));
  });
  spreads.push(performance.now() - sentAt);
}

spreads.sort((a, b) => a - b);
console.log(JSON.stringify({ p50Millis: spreads[spreads.length >> 1], worstMillis: spreads.at(-1) }));
process.exit(0);
