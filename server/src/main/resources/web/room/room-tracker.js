// Keeps the state of one room. It enters again after each reconnection, and follows the room to its rematch.
import { useEffect, useRef, useState } from "parlour";
import { useApp } from "../app.js";
import { refusalText, roomCode } from "../parts/text.js";
import { outline } from "./real-time.js";
import { isOut, ownPlayer } from "./seats.js";

const CHAT_KEPT = 200;
/** While only the board changes, a real-time match redraws the rest of the page this seldom. */
const REDRAW_MS = 1000;

/** @type {Record<string, string>} */
const DECLINED = {
  draw_declined: "Your offer of a draw was declined.",
  rematch_declined: "Your offer of a rematch was declined.",
};

/**
 * What the server has said of a room. Times are by `performance.now`.
 *
 * @typedef {object} RoomState
 * @property {import("../net/protocol.js").Room} [room]
 * @property {import("../net/protocol.js").Update} [update]
 * @property {number} updatedAt when the update came
 * @property {(number | null)[]} [forfeitAt] by seat, when absence or idleness will end the game
 * @property {number} [offlineSince] when the connection was lost, until the room has been entered again
 * @property {import("../net/protocol.js").Chat[]} chat
 * @property {boolean} [resigned] the player has left their seat to a bot for good, and watches
 * @property {string} [stalled] the news that the server cannot save, until the game goes on
 * @property {string} [declined] the news that an offer was declined, until the player next acts
 * @property {{code: string, message: string}} [problem] why the player is not, or no longer, in the room
 */

/** @param {{forfeitIn?: (number | null)[]}} message */
const deadlines = ({ forfeitIn }) => forfeitIn?.map((millis) => (millis === null ? null : performance.now() + millis));

/**
 * @param {string} typed its code, in any letter case
 * @param {boolean} watching
 */
export function useRoomTracker(typed, watching) {
  const { connection, games, go, say: toast } = useApp();
  const code = roomCode(typed);
  const [state, setState] = useState(/** @type {RoomState} */ ({ chat: [], updatedAt: 0 }));
  const latest = useRef(state);
  const moves = useRef(Promise.resolve(true));
  const said = useRef(false);
  const inputs = useRef(0);
  const drawnAt = useRef(0);
  /** @type {import("./real-time.js").Ticks} */
  const ticks = useRef({ latest: () => latest.current.update, listeners: new Set() }).current;

  const note = (/** @type {Partial<RoomState>} */ news) => setState((latest.current = { ...latest.current, ...news }));
  const follow = (/** @type {string} */ to, /** @type {boolean} */ seated) =>
    go(`/${seated ? "r" : "watch"}/${to}`, true);
  /** @type {() => Promise<void>} */
  const enter = () =>
    connection.ask({ type: watching || latest.current.resigned ? "watch" : "join", room: code }).then(
      () => note({ problem: undefined, offlineSince: undefined }),
      (problem) => {
        const whyFull = problem.code === "room_full" && problem.reason;
        if (whyFull === "over") follow(code, false);
        else if (whyFull === "resigned") {
          note({ resigned: true });
          enter();
        } else note({ problem });
      },
    );

  /** Shows a sentence about the game as it stands, which {@link clearToast} takes down once the game has moved on. */
  const say = (/** @type {string} */ sentence) => {
    said.current = true;
    toast(sentence);
  };
  const clearToast = () => {
    if (said.current) toast("");
    said.current = false;
  };

  /** @param {import("../net/protocol.js").Room} room */
  const onRoom = (room) => {
    const lostSeat = room.status === "playing" && room.seat === undefined && latest.current.room?.seat !== undefined;
    note({ room, forfeitAt: deadlines(room), resigned: latest.current.resigned || lostSeat });
    if (room.rematch) follow(room.rematch, room.seat !== undefined);
  };
  /** @param {import("../net/protocol.js").Update} update */
  const onUpdate = (update) => {
    const { room, stalled, update: before } = latest.current;
    const mine = (/** @type {typeof before} */ each) => each?.toMove.some((seat) => seat === room?.seat);
    if (update.result || (mine(update) && !mine(before))) clearToast();
    const now = performance.now();
    const news = { update, updatedAt: now, forfeitAt: deadlines(update), stalled: undefined };
    const realTime = games.some((game) => game.id === room?.game && game.realTime);
    const onlyTheBoard = realTime && before && !stalled && outline(before) === outline(update);
    if (onlyTheBoard && now - drawnAt.current < REDRAW_MS) {
      latest.current = { ...latest.current, ...news };
      ticks.listeners.forEach((listener) => listener());
    } else {
      drawnAt.current = now;
      note(news);
    }
    if (update.result && !before?.result) note({ declined: undefined });
  };
  /** @param {import("../net/protocol.js").Notice} notice */
  const onNotice = (notice) => {
    if (notice.code === "closed") enter();
    else if (notice.code === "replaced") note({ problem: notice });
    else if (notice.code === "stalled") note({ stalled: notice.message });
    else if (notice.code in DECLINED) note({ declined: DECLINED[notice.code] });
  };
  /** @param {import("../net/protocol.js").Message | null} message */
  const onMessage = (message) => {
    const { problem, offlineSince, chat } = latest.current;
    if (!message) {
      if (connection.state === "lost") note({ offlineSince: offlineSince ?? performance.now() });
    } else if (message.type === "welcome") {
      if (problem?.code !== "replaced") enter();
    } else if (message.type === "room" && message.rematchOf === code) follow(message.room, message.seat !== undefined);
    else if (!("room" in message) || message.room !== code) return;
    else if (message.type === "room") onRoom(message);
    else if (message.type === "update") onUpdate(message);
    else if (message.type === "chat") note({ chat: [...chat, message].slice(-CHAT_KEPT) });
    else if (message.type === "chatLog") note({ chat: message.lines });
    else if (message.type === "notice") onNotice(message);
  };

  useEffect(() => {
    const stop = connection.listen(onMessage);
    if (connection.state === "online") enter();
    return () => {
      stop();
      clearToast();
      const { room } = latest.current;
      if (room && (room.seat === undefined || room.status === "over" || isOut(ownPlayer(room))))
        connection.release({ type: "leave", room: code });
      // Reconnecting stops a shared world's updates and keeps the seat, which `leave` would give up.
      else if (games.some((game) => game.id === room?.game && game.dropIn)) connection.reconnect();
    };
  }, []);

  const dismiss = () => void (latest.current.declined && note({ declined: undefined }));

  /**
   * Sends a request about this room, and says whether it went through.
   *
   * @param {string} type
   * @param {object} [fields]
   * @param {import("parlour").OnRefusal} [onRefusal]
   */
  const ask = (type, fields = {}, onRefusal) => {
    if (type !== "chat") dismiss();
    return connection.ask({ type, room: code, ...fields }).then(
      () => {
        clearToast();
        return true;
      },
      (why) => {
        if (!onRefusal?.(why)) say(refusalText(why));
        return false;
      },
    );
  };

  /**
   * Moves go one at a time, since each must quote the turn that the last has led to.
   *
   * @param {object} made
   * @param {import("parlour").OnRefusal} [onRefusal]
   */
  const move = (made, onRefusal) =>
    (moves.current = moves.current.then(() =>
      ask("move", { move: made, turn: latest.current.update?.turn }, onRefusal),
    ));

  /** @type {import("parlour").BoardProps<unknown>["steer"]} */
  const steer = (input) => {
    // After a reload the server still has the number of the last page's last input.
    const n = (inputs.current = Math.max(inputs.current, latest.current.update?.ack ?? 0) + 1);
    return connection.tell({ type: "input", room: code, input, n }) ? n : undefined;
  };

  return { ...state, code, ticks, enter, ask, move, steer, say, dismiss };
}
