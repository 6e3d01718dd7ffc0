// Lays out a room's page around the game's board.
import { html, useEffect, useState } from "parlour";
import { useApp, useGame, useTitle } from "../app.js";
import { Rules } from "../pages/game.js";
import { Broken, Problem, Waiting } from "../parts/status-screens.js";
import { isInterruption, reason, verdict } from "../parts/results.js";
import { nameAt, refusalText } from "../parts/text.js";
import { Actions } from "./actions.js";
import { Alert, Alerts } from "./alert.js";
import { Chat, UnreadChat, useChat } from "./chat.js";
import { Countdowns } from "./countdown.js";
import { useInView } from "./hooks.js";
import { WaitingRoom } from "./waiting-room.js";
import { Offer } from "./offer.js";
import { Outcome } from "./outcome.js";
import { Players, seatStatuses } from "./players.js";
import { EachTick, PauseNotice, useRoundTrip } from "./real-time.js";
import { useRoomTracker } from "./room-tracker.js";
import { ownPlayer } from "./seats.js";
import { OwnStandIn } from "./stand-ins.js";
import { OpeningTerms } from "./terms.js";

/** @param {{code: string, watching: boolean}} props */
export function RoomPage({ code, watching }) {
  const tracker = useRoomTracker(code, watching);
  const { problem, room } = tracker;
  const game = useApp().games.find((each) => each.id === room?.game);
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
  if (problem?.code === "no_such_room" || (room?.status === "over" && room.players.includes(null) && !game?.dropIn)) {
    const text = "It may be mistyped, or the room closed before its game began. Ask for a new link, or start a game.";
    return html`<${Problem} title="This link leads to no game" text=${text} />`;
  }
  if (room?.status === "over" && room.reserved) {
    const text = "It ended before the game began, so nobody has won or lost.";
    return html`<${Problem} title="This match was called off" text=${text} />`;
  }
  if (problem) {
    return html`<${Problem} title="This room cannot be entered" text=${refusalText(problem)}>
      <button class="button primary" onClick=${tracker.enter}>Try again</button>
    <//>`;
  }
  return room && game && !room.rematch
    ? html`<${RoomLayout} tracker=${tracker} room=${room} game=${game} />`
    : html`<${Waiting} text="Finding the room…" />`;
}

/** @param {{tracker: ReturnType<typeof useRoomTracker>, room: import("parlour").Room, game: import("parlour").GameInfo}} props */
function RoomLayout({ tracker, room, game }) {
  const { announce } = useApp();
  const { data: module, problem } = useGame(game.id);
  const [holding, hold] = useState(false);
  const { update, updatedAt, forfeitAt, declined, ask, say } = tracker;
  // A board may delay only a result that it is animating. Any other, such as a resignation, shows at once.
  const held = holding && !(update?.result && isInterruption(update.result));
  const laidOut = Boolean(module && (update || room.status === "waiting"));
  const chat = useChat(tracker.chat, laidOut);
  const [actionsInView, watchActions] = useInView(laidOut);
  const roundTrip = useRoundTrip(Boolean(game.realTime) && room.status === "playing" && room.seat !== undefined);
  const seat = room.seat ?? null;
  const mayMove = seat !== null && Boolean(update?.toMove.includes(seat));
  const result = held ? undefined : update?.result;
  const yourTurn = mayMove && !game.dropIn && !game.realTime && !ownPlayer(room)?.standIn;
  useTitle(yourTurn ? `Your turn! ${game.title}` : game.title);
  useEffect(
    () => result && announce(`${verdict(result, room)}. ${reason(result, module?.reasons, room)}.`),
    [Boolean(result)],
  );

  if (problem) return html`<${Broken} text=${problem} />`;
  const name = (/** @type {number} */ each) => nameAt(room, each);
  const timerAt = update?.timerIn === undefined ? undefined : updatedAt + update.timerIn;
  const board = {
    room,
    seat,
    mayMove,
    move: tracker.move,
    steer: tracker.steer,
    roundTrip,
    name,
    say,
    announce,
    hold,
    timerAt,
  };
  /** @param {import("../net/protocol.js").Update} latest */
  const drawBoard = (latest) => module && html`<${module.Board} ...${board} update=${latest} view=${latest.view} />`;
  /** @param {import("../net/protocol.js").Update} latest */
  const statusKey = (latest) => JSON.stringify(seatStatuses(room, module, latest));
  /** @param {import("../net/protocol.js").Update} latest */
  const drawPlayers = (latest) =>
    html`<${Players} room=${room} game=${game} module=${module} update=${{ ...update, view: latest.view }}
      updatedAt=${updatedAt} forfeitAt=${forfeitAt} timerAt=${module?.showsTimer ? undefined : timerAt} held=${held} />`;
  const out = seat !== null && update && seatStatuses(room, module, update)[seat]?.out;
  const table =
    room.status === "waiting"
      ? html`<${WaitingRoom} room=${room} game=${game} module=${module} ask=${ask} />`
      : update && html`<${EachTick} ticks=${tracker.ticks}>${drawBoard}<//>`;
  return html`<div class="room" data-game=${game.id} data-status=${room.status}
    data-turn=${update?.turn} data-may-move=${mayMove}>
    <h1 class="visually-hidden">${game.title}</h1>
    <${Alerts}>
      ${!update?.result && html`<${OwnStandIn} room=${room} ask=${ask} />`}
      <${Countdowns} room=${room} game=${game} tracker=${tracker} />
      ${!update?.result && html`<${Offer} kind="draw" room=${room} ask=${ask} />`}
      ${result && actionsInView === false && html`<${Offer} kind="rematch" room=${room} ask=${ask} />`}
      ${declined && html`<${Alert} kind="declined" dismiss=${tracker.dismiss}>${declined}<//>`}
      <${UnreadChat} chat=${chat} />
      ${module && update?.abortable && update.turn === 0 && !game.dropIn && !game.realTime && html`<${OpeningTerms} room=${room} game=${game} module=${module} />`}
    <//>
    ${update && html`<${EachTick} ticks=${tracker.ticks} keyOf=${statusKey}>${drawPlayers}<//>`}
    <section class="table" aria-label="Game">
      ${table}${(game.realTime || tracker.stalled) && html`<${PauseNotice} room=${room} tracker=${tracker} />`}
    </section>
    <div class="room-actions" ref=${watchActions}>
      ${
        result
          ? html`<${Outcome} room=${room} result=${result} game=${game} module=${module} ask=${ask} />`
          : html`<${Actions} room=${room} game=${game} module=${module} abortable=${Boolean(update?.abortable)}
              resigned=${Boolean(tracker.resigned)} out=${Boolean(out)} ask=${ask} />`
      }
    </div>
    <div class="aside stack">
      <${Chat} chat=${chat} room=${room} ask=${ask} />
      <details class="panel"><summary>How to play</summary><${Rules} game=${game} /></details>
    </div>
  </div>`;
}
