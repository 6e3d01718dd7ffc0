// Lays out a room's page around the game's board.
import { classes, html, useEffect, useState } from "parlour";
import { useApp, useGame, useTitle } from "../app.js";
import { Rules } from "../pages/game.js";
import { Broken } from "../parts/status-screens.js";
import { isInterruption, reason, verdictSentence } from "../parts/results.js";
import { nameAt } from "../parts/text.js";
import { Actions } from "./actions.js";
import { Alert, Alerts } from "./alert.js";
import { Chat, UnreadChat, useChat } from "./chat.js";
import { Countdowns } from "./countdown.js";
import { useHistory } from "./history.js";
import { useInView } from "./hooks.js";
import { LookBackControls, PastAlert, PastBoard } from "./look-back.js";
import { WaitingRoom } from "./waiting-room.js";
import { Offer } from "./offer.js";
import { Outcome } from "./outcome.js";
import { Players, seatStatuses } from "./players.js";
import { EachTick, PauseNotice, useRoundTrip } from "./real-time.js";
import { useRevealTime } from "./reveal-time.js";
import { ownPlayer } from "./seats.js";
import { OwnStandIn } from "./stand-ins.js";
import { OpeningTerms } from "./terms.js";

export { CalledOff } from "./waiting-room.js";

/** @param {{tracker: ReturnType<typeof import("./room-tracker.js").useRoomTracker>, room: import("parlour").Room, game: import("parlour").GameInfo}} props */
export function RoomLayout({ tracker, room, game }) {
  const { announce } = useApp();
  const { data: module, problem } = useGame(game.id);
  const [holding, hold] = useState(false);
  const { update, updatedAt, forfeitAt, declined, ask, say } = tracker;
  // A board may delay only a result that it is animating. Any other, such as a resignation, shows at once.
  const held = holding && !(update?.result && isInterruption(update.result));
  useRevealTime(held && Boolean(update?.result));
  const laidOut = Boolean(module && (update || room.status === "waiting"));
  const chat = useChat(tracker.chat, laidOut);
  const [actionsInView, watchActions] = useInView(laidOut);
  const roundTrip = useRoundTrip(Boolean(game.realTime) && room.status === "playing" && room.seat !== undefined);
  const history = useHistory(tracker, !game.dropIn && !game.realTime && update?.tick === undefined);
  const seat = room.seat ?? null;
  const mayMove = seat !== null && Boolean(update?.toMove.includes(seat));
  const result = held ? undefined : update?.result;
  const yourTurn = mayMove && !game.dropIn && !game.realTime && !ownPlayer(room)?.standIn;
  useTitle(yourTurn ? `Your turn! ${game.title}` : game.title);
  useEffect(
    () => result && announce(`${verdictSentence(result, room)} ${reason(result, module?.reasons, room)}.`),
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
    premove: tracker.premove,
    steer: tracker.steer,
    roundTrip,
    name,
    say,
    announce,
    hold,
    timerAt,
    lookBack: history,
  };
  /** @param {import("../net/protocol.js").Update} latest */
  const drawBoard = (latest) => module && html`<${module.Board} ...${board} update=${latest} view=${latest.view} />`;
  /** @param {import("../net/protocol.js").Update} latest */
  const statusKey = (latest) => JSON.stringify(seatStatuses(room, module, latest));
  /** @param {import("../net/protocol.js").Update} latest */
  const drawPlayers = (latest) =>
    html`<${Players} room=${room} game=${game} module=${module} update=${{ ...update, view: latest.view }}
      updatedAt=${updatedAt} forfeitAt=${forfeitAt} timerAt=${module?.showsTimer ? undefined : timerAt} held=${held} />`;
  const past = history?.shown;
  const out = seat !== null && update && seatStatuses(room, module, update)[seat]?.out;
  const table =
    room.status === "waiting"
      ? html`<${WaitingRoom} room=${room} game=${game} module=${module} forfeitAt=${forfeitAt} ask=${ask} />`
      : update && html`<${EachTick} ticks=${tracker.ticks}>${drawBoard}<//>`;
  return html`<div class="room" data-game=${game.id} data-status=${room.status}
    data-turn=${update?.turn} data-may-move=${mayMove}>
    <h1 class="visually-hidden">${game.title}</h1>
    <${Alerts}>
      ${past && html`<${PastAlert} history=${history} yourTurn=${yourTurn} over=${Boolean(result)} />`}
      ${!update?.result && html`<${OwnStandIn} room=${room} ask=${ask} />`}
      <${Countdowns} room=${room} game=${game} tracker=${tracker} />
      ${!update?.result && html`<${Offer} kind="draw" room=${room} ask=${ask} />`}
      ${!update?.result && html`<${Offer} kind="takeback" room=${room} seq=${update?.seq} ask=${ask} />`}
      ${result && actionsInView === false && html`<${Offer} kind="rematch" room=${room} ask=${ask} />`}
      ${declined && html`<${Alert} kind="declined" dismiss=${tracker.dismiss}>${declined}<//>`}
      <${UnreadChat} chat=${chat} />
      ${module && update?.abortable && update.turn === 0 && !game.dropIn && !game.realTime && html`<${OpeningTerms} room=${room} game=${game} module=${module} />`}
    <//>
    ${update && html`<${EachTick} ticks=${tracker.ticks} keyOf=${statusKey}>${drawPlayers}<//>`}
    <section class=${classes("table", past && "looking-back")} aria-label="Game">
      ${past && module && html`<${PastBoard} module=${module} board=${board} shown=${past} seek=${history.seek} present=${update?.view} />`}
      <div class="present" inert=${Boolean(past)}>${table}</div>
      ${(game.realTime || tracker.stalled) && html`<${PauseNotice} room=${room} tracker=${tracker} />`}
    </section>
    <div class="room-actions" ref=${watchActions}>
      ${history && html`<${LookBackControls} history=${history} />`}
      ${
        result
          ? html`<${Outcome} room=${room} result=${result} game=${game} module=${module} ask=${ask} />`
          : html`<${Actions} room=${room} update=${update} game=${game} module=${module} abortable=${Boolean(update?.abortable)}
              resigned=${Boolean(tracker.resigned)} out=${Boolean(out)} ask=${ask} />`
      }
    </div>
    <div class="aside stack">
      <${Chat} chat=${chat} room=${room} ask=${ask} />
      <details class="panel"><summary>How to play</summary><${Rules} game=${game} /></details>
    </div>
  </div>`;
}
