import { useEffect, useRef, useState } from "parlour";
import { useApp } from "../app.js";
import { roomCode } from "../parts/words.js";

const CHAT_KEPT = 200;

/**
 * What the server has said of a room.
 *
 * @typedef {object} Sitting
 * @property {import("../net/protocol.js").Room} [room]
 * @property {import("../net/protocol.js").Update} [update]
 * @property {number} heardAt when the update came, by `performance.now`
 * @property {import("../net/protocol.js").Chat[]} chat
 * @property {{code: string, message: string}} [problem] why the player is not, or no longer, in the room
 */

/**
 * Enters a room, again after each lost connection, and follows it.
 *
 * @param {string} typed its code, in any letter case
 * @param {boolean} watching
 */
export function useSitting(typed, watching) {
  const { connection, games, go, say } = useApp();
  const code = roomCode(typed);
  const [sitting, setSitting] = useState(/** @type {Sitting} */ ({ chat: [], heardAt: 0 }));
  const latest = useRef(sitting);
  const moves = useRef(Promise.resolve(true));

  const note = (/** @type {Partial<Sitting>} */ news) => setSitting((latest.current = { ...latest.current, ...news }));
  const enter = () =>
    connection.ask({ type: watching ? "watch" : "join", room: code }).then(
      () => note({ problem: undefined }),
      (problem) => note({ problem }),
    );

  /** A rematch may have begun while the connection was away. */
  const comeBack = (/** @type {string[]} */ unfinished) => {
    const { room, problem } = latest.current;
    const rematch = room?.status === "over" && unfinished.find((each) => !connection.known.has(each));
    if (rematch && room.offers.rematch.length > 0) go(`/r/${rematch}`, true);
    else if (problem?.code !== "replaced") enter();
  };

  useEffect(() => {
    const stop = connection.listen((message) => {
      if (message?.type === "welcome") comeBack(message.rooms);
      else if (message?.type === "room" && message.rematchOf === code) go(`/r/${message.room}`, true);
      else if (!message || !("room" in message) || message.room !== code) return;
      else if (message.type === "room") note({ room: message });
      else if (message.type === "update") note({ update: message, heardAt: performance.now() });
      else if (message.type === "chat") note({ chat: [...latest.current.chat, message].slice(-CHAT_KEPT) });
      else if (message.type === "notice") note({ problem: message });
    });
    if (connection.state === "online") enter();
    return () => {
      stop();
      const { room } = latest.current;
      if (room && (room.seat === undefined || room.status === "over"))
        connection.release({ type: "leave", room: code });
      // A world would go on streaming. Leaving would give up the seat, and with it the way back from the lobby.
      else if (games.some((game) => game.id === room?.game && game.dropIn)) connection.redial();
    };
  }, []);

  /** Sends a request about this room, and says whether it went through. */
  const ask = (/** @type {string} */ type, fields = {}) =>
    connection.ask({ type, room: code, ...fields }).then(
      () => true,
      (why) => {
        say(why.message);
        return false;
      },
    );

  /** Moves go one at a time, since each must quote the turn that the last has led to. */
  const move = (/** @type {object} */ made) =>
    (moves.current = moves.current.then(() => ask("move", { move: made, turn: latest.current.update?.turn })));

  return { ...sitting, code, enter, ask, move };
}
