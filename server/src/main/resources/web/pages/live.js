import { api, html, useEffect, useState } from "parlour";
import { useApp } from "../app.js";
import { Listings } from "./listings.js";
import { isSeated } from "./yours.js";

/** @typedef {import("../net/protocol.js").Listing} Listing */

const REFRESH_MS = 4000;
const SHOWN = 6;

/** Follows the listed rooms while the page is in sight. A failed refresh leaves the last list standing. */
function useListed() {
  const { connection } = useApp();
  const [state, setState] = useState(/** @type {{rooms?: Listing[], problem?: string}} */ ({}));
  useEffect(() => {
    const load = () =>
      api("rooms?size=100").then(
        ({ rooms }) => setState({ rooms }),
        (error) => setState((last) => ({ ...last, problem: error.message })),
      );
    load();
    const timer = setInterval(() => !document.hidden && connection.state === "online" && load(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return state;
}

/** Other people's rooms: those with a seat to take, and those to watch. */
export function Live() {
  const { connection, games } = useApp();
  const { rooms, problem } = useListed();
  const others = (rooms ?? []).filter((room) => !isSeated(connection, room));
  const isOpen = (/** @type {Listing} */ room) =>
    room.status === "waiting" || games.some((game) => game.id === room.game && game.dropIn);
  const list = (
    /** @type {Listing[]} */ some,
    /** @type {{verb: string, to: string}} */ way,
    /** @type {string} */ none,
  ) =>
    some.length > 0
      ? html`<${Listings} rooms=${some} ...${way} atFirst=${SHOWN} />`
      : html`<p class="empty">${rooms ? none : (problem ?? "Looking around…")}</p>`;
  const playing = others.filter((room) => !isOpen(room));
  return html`<div class="columns">
    <section class="shelf open">
      <h2>Open to join</h2>
      ${list(others.filter(isOpen), { verb: "Join", to: "r" }, "No open seats or worlds. You can list one from a game's options.")}
    </section>
    <section class="shelf live">
      <h2>Being played now</h2>
      ${list(playing, { verb: "Watch", to: "watch" }, "All is quiet. Quick matches appear here as they begin.")}
    </section>
  </div>`;
}
