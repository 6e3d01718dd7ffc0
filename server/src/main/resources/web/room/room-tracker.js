// Draws the client's room tracker: it redraws the page, shows refusals, and follows the room to its rematch.
import { useEffect, useRef, useState } from "parlour";
import { RoomTracker, roomCode } from "parlour-client/room-tracker.js";
import { useApp } from "../app.js";
import { refusalText } from "../parts/text.js";
import { usePremove } from "./premove.js";
import { outline } from "./real-time.js";
import { isOut, ownPlayer } from "./seats.js";

/** While only the board changes, a real-time match redraws the rest of the page this seldom. */
const REDRAW_MS = 1000;

/** @type {Record<string, string>} */
const DECLINED = {
  draw_declined: "Your offer of a draw was declined.",
  takeback_declined: "Your request for a takeback was declined.",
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

/** @param {RoomTracker} tracker */
const stateOf = ({ room, update, updatedAt, forfeitAt, offlineSince, chat, resigned, problem }) =>
  /** @type {RoomState} */ ({ room, update, updatedAt, forfeitAt, offlineSince, chat, resigned, problem });

/**
 * @param {string} typed its code, in any letter case
 * @param {boolean} watching
 */
export function useRoomTracker(typed, watching) {
  const { connection, games, go, say: toast } = useApp();
  const code = roomCode(typed);
  const [tracker] = useState(() => new RoomTracker(connection.client, code, watching));
  const [state, setState] = useState(() => stateOf(tracker));
  const latest = useRef(state);
  const said = useRef(false);
  const drawnAt = useRef(0);
  /** @type {import("./real-time.js").Ticks} */
  const ticks = useRef({ latest: () => latest.current.update, listeners: new Set() }).current;

  const note = (/** @type {Partial<RoomState>} */ news) => setState((latest.current = { ...latest.current, ...news }));
  const follow = (/** @type {string} */ to, /** @type {boolean} */ seated) =>
    go(`/${seated ? "r" : "watch"}/${to}`, true);
  const enter = () => tracker.enter();

  /** Shows a sentence about the game as it stands, which {@link clearToast} takes down once the game has moved on. */
  const say = (/** @type {string} */ sentence) => {
    said.current = true;
    toast(sentence);
  };
  const clearToast = () => {
    if (said.current) toast("");
    said.current = false;
  };

  /** @param {import("../net/protocol.js").Update} update */
  const onUpdate = (update) => {
    const { room, stalled, update: before } = latest.current;
    const mine = (/** @type {typeof before} */ each) => each?.toMove.some((seat) => seat === room?.seat);
    if (update.result || (mine(update) && !mine(before))) clearToast();
    const now = performance.now();
    const news = { ...stateOf(tracker), stalled: undefined };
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
    else if (notice.code === "stalled") note({ stalled: notice.message });
    else if (notice.code in DECLINED) note({ declined: DECLINED[notice.code] });
  };
  /** @param {import("../net/protocol.js").Message | undefined} message */
  const onChange = (message) => {
    if (message?.type === "update") return onUpdate(message);
    if (tracker.problem?.code === "room_full" && tracker.problem.reason === "over") return follow(code, false);
    note(stateOf(tracker));
    if (message?.type === "room" && tracker.rematch) follow(tracker.rematch, message.seat !== undefined);
    else if (message?.type === "notice") onNotice(message);
  };

  useEffect(() => {
    const stop = tracker.on("change", (message) =>
      onChange(/** @type {import("../net/protocol.js").Message | undefined} */ (message)),
    );
    tracker.start();
    enter();
    return () => {
      stop();
      tracker.stop();
      clearToast();
      const { room } = latest.current;
      if (room && (room.seat === undefined || room.status === "over" || isOut(ownPlayer(room))))
        connection.client.release({ type: "leave", room: code });
      // Reconnecting stops a shared world's updates and keeps the seat, which `leave` would give up.
      else if (games.some((game) => game.id === room?.game && game.dropIn)) connection.reconnect();
    };
  }, []);

  const dismiss = () => void (latest.current.declined && note({ declined: undefined }));

  /**
   * Says whether a request went through, and shows why if it did not.
   *
   * @param {Promise<unknown>} answer
   * @param {import("parlour").OnRefusal} [onRefusal]
   */
  const report = (answer, onRefusal) =>
    answer.then(
      () => {
        clearToast();
        return true;
      },
      (why) => {
        if (!onRefusal?.(why)) say(refusalText(why));
        return false;
      },
    );

  /**
   * Sends a request about this room, and says whether it went through.
   *
   * @param {string} type
   * @param {object} [fields]
   * @param {import("parlour").OnRefusal} [onRefusal]
   */
  const ask = async (type, fields = {}, onRefusal) => {
    if (type !== "chat") dismiss();
    const done = await report(tracker.ask(type, fields), onRefusal);
    if (done && type === "leave") connection.rooms.left(code);
    return done;
  };

  /** @type {import("parlour").BoardProps<unknown>["move"]} */
  const move = (made, onRefusal) => {
    dismiss();
    return report(tracker.move(made), onRefusal);
  };

  /** @type {import("parlour").BoardProps<unknown>["steer"]} */
  const steer = (input) => tracker.input(input);

  const history = (/** @type {{from?: number, size?: number}} */ page) => tracker.history(page);

  const moves = usePremove(tracker, { move, ask, say });

  return { ...state, code, ticks, enter, history, ask, steer, say, dismiss, ...moves };
}
