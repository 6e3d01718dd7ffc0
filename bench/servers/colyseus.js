// Battleship on Colyseus at its cheapest: binary deltas, sent at once, nothing stored.
import { Room, Server } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Snakes } from "./colyseus-snakes.js";
import { UNKNOWN, fire, mayFire, newSea } from "./rules.js";

const State = schema(
  { toMove: t.int8(), shots: t.uint16(), over: t.boolean(), first: t.array("uint8"), second: t.array("uint8") },
  "State",
);

/** @extends {Room<{state: InstanceType<typeof State>}>} */
class Battleship extends Room {
  maxClients = 2;
  patchRate = 60_000; // Patches go out by hand. Null would start a 60 Hz clock in every room.
  seas = [newSea(), newSea()];

  onCreate() {
    this.state = new State({ toMove: -1, shots: 0, over: false });
    const marks = [this.state.first, this.state.second];
    marks.forEach((board) => board.push(...Array(100).fill(UNKNOWN)));
    this.onMessage("ready", () => {
      this.state.toMove = 0;
      this.broadcastPatch();
    });
    this.onMessage("fire", (client, cell) => {
      const target = 1 - client.userData;
      if (this.state.over || client.userData !== this.state.toMove || !mayFire(marks[target], cell)) return;
      this.state.over = fire(this.seas[target], marks[target], cell);
      this.state.toMove = target;
      this.state.shots++;
      this.broadcastPatch();
    });
  }

  /** @param {import("@colyseus/core").Client} client */
  onJoin(client) {
    client.userData = this.clients.indexOf(client);
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("battleship", Battleship);
server.define("snakes", Snakes);
await server.listen(Number(process.argv[2]), "127.0.0.1");
