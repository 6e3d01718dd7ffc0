// Enters a room, and says why if that fails. The room's layout is loaded meanwhile, so the lobby need not carry it.
import { html } from "parlour";
import { useApp, useLoaded } from "../app.js";
import { Broken, Problem, Waiting } from "../parts/status-screens.js";
import { refusalText } from "../parts/text.js";
import { useRoomTracker } from "./room-tracker.js";

/** @param {{code: string, watching: boolean}} props */
export function RoomPage({ code, watching }) {
  const tracker = useRoomTracker(code, watching);
  const layout = useLoaded("layout", () => import("./layout.js"));
  const { problem, room } = tracker;
  const game = useApp().games.find((each) => each.id === room?.game);
  const waiting = html`<${Waiting} text="Finding the room…" />`;
  if (problem?.code === "room_full") {
    const text = "Someone else got here first, but you are welcome to watch.";
    return html`<${Problem} title="Every seat is taken" text=${text}>
      <a class="button primary" href=${`/watch/${tracker.code}`}>Watch the game</a>
    <//>`;
  }
  if (problem?.code === "replaced") {
    const text = "Another tab or device has taken your seat.";
    return html`<${Problem} title="You are playing this game elsewhere" text=${text}>
      <button class="button primary" onClick=${tracker.enter}>Play here instead</button>
    <//>`;
  }
  if (layout.problem) return html`<${Broken} text="Part of this page could not be loaded." />`;
  if (room?.status === "over" && room.reserved) {
    return layout.data ? html`<${layout.data.CalledOff} room=${room} />` : waiting;
  }
  if (problem?.code === "no_such_room" || (room?.status === "over" && room.players.includes(null) && !game?.dropIn)) {
    const text = "It may be mistyped, or the room closed before its game began. Ask for a new link, or start a game.";
    return html`<${Problem} title="This link leads to no game" text=${text} />`;
  }
  if (problem) {
    return html`<${Problem} title="This room cannot be entered" text=${refusalText(problem)}>
      <button class="button primary" onClick=${tracker.enter}>Try again</button>
    <//>`;
  }
  return layout.data && room && game && !room.rematch
    ? html`<${layout.data.RoomLayout} tracker=${tracker} room=${room} game=${game} />`
    : waiting;
}
