// Lists other people's games: who waits for a quick match, rooms with a free seat, and rooms to watch.
import { html } from "parlour";
import { useApp, useOwnRooms, usePolled } from "../app.js";
import { Listings } from "./listings.js";
import { QueueCounts, useQueueCounts } from "./queue-counts.js";

/** @typedef {import("../net/protocol.js").Listing} Listing */

const SHOWN = 6;

export function PublicRooms() {
  const { games } = useApp();
  /** @type {{data?: {rooms: Listing[]}, problem?: string}} */
  const { data, problem } = usePolled("rooms?size=100");
  const counts = useQueueCounts().slice(0, SHOWN);
  const own = new Set(useOwnRooms().map(({ room }) => room));
  const others = (data?.rooms ?? []).filter(({ room }) => !own.has(room));
  const isWorld = (/** @type {Listing} */ room) => games.some((game) => game.id === room.game && game.dropIn);
  const open = others.filter((room) => isWorld(room) || (room.status === "waiting" && room.players.includes(null)));
  const playing = others.filter((room) => !isWorld(room) && room.status === "playing");
  const list = (/** @type {Listing[]} */ rooms, /** @type {string} */ verb, /** @type {string} */ to) =>
    rooms.length > 0 && html`<${Listings} rooms=${rooms} verb=${verb} to=${to} atFirst=${SHOWN} />`;
  const empty = (/** @type {string} */ text) =>
    html`<p class="empty">${data ? text : (problem ?? "Looking around…")}</p>`;
  return html`<div class="columns">
    <section class="list-section open">
      <h2>Open to join</h2>
      <${QueueCounts} counts=${counts} />
      ${list(open, "Join", "r")}
      ${counts.length + open.length === 0 && empty("No open seats or worlds. You can list one from a game's options.")}
    </section>
    <section class="list-section live">
      <h2>Being played now</h2>
      ${list(playing, "Watch", "watch") || empty("All is quiet. Quick matches appear here as they begin.")}
    </section>
  </div>`;
}
