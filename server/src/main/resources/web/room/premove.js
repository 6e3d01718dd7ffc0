// Keeps a move that the player chose ahead of their turn, and sends it when the turn comes.
import { useLayoutEffect, useRef, useState } from "parlour";
import { refusalText } from "../parts/text.js";

/** @typedef {import("../net/protocol.js").Move} Move */
/** @typedef {{move: Move, turn: number}} TurnMove a move, and the player's `turn` that it is for */
/** @typedef {TurnMove & import("parlour").PremoveOptions<never>} Queued */
/** @typedef {import("parlour").BoardProps<unknown>["move"]} Play */

/**
 * Gives a board's `premove`, and a `move` that the premove knows of.
 *
 * @param {import("parlour-client/room-tracker.js").RoomTracker} tracker
 * @param {object} page
 * @param {Play} page.move
 * @param {(type: string, fields: object, onRefusal: import("parlour").OnRefusal) => Promise<boolean>} page.ask
 * @param {(sentence: string) => void} page.say
 * @returns {{move: Play, premove: import("parlour").Premove<never> | undefined}}
 */
export function usePremove(tracker, { move, ask, say }) {
  // The listeners cannot wait for the next drawing to see a change, so this is no state.
  const moves = useRef(/** @type {{queued?: Queued, sent?: TurnMove}} */ ({})).current;
  const [, redraw] = useState({});

  /** @param {Queued} [queued] */
  const setQueued = (queued) => {
    if (queued === moves.queued) return;
    moves.queued = queued;
    redraw({});
  };
  const cancel = () => setQueued(undefined);
  const unanswered = () => (moves.sent?.turn === tracker.update?.turn ? moves.sent : undefined);

  /** @type {(made: Move, answer: Promise<boolean>) => Promise<boolean>} */
  const follow = async (made, answer) => {
    const sent = { move: made, turn: tracker.update?.turn ?? 0 };
    Object.assign(moves, { sent, queued: undefined });
    redraw({});
    const accepted = await answer;
    if (moves.sent === sent) moves.sent = undefined;
    if (!accepted) cancel();
    redraw({});
    return accepted;
  };

  const sendIfDue = () => {
    const { room, update, problem } = tracker;
    const { queued } = moves;
    if (!queued || !update) return;
    if (problem || update.result || room?.seat === undefined || update.turn > queued.turn) return cancel();
    if (update.turn < queued.turn || !update.toMove.includes(room.seat)) return;
    const dropped = `${queued.name} was dropped.`;
    if (queued.isLegal?.(/** @type {never} */ (update.view)) === false) {
      cancel();
      // The page clears its last sentence when the turn comes, which must happen first.
      return queueMicrotask(() => say(`${dropped} It is not possible now.`));
    }
    /** @type {import("parlour").OnRefusal} */
    const explain = (why) => {
      say(`${dropped} ${refusalText(why)}`);
      return true;
    };
    // Unlike `move`, `ask` writes to the socket at once, so no drawing is done on the player's clock.
    follow(queued.move, ask("move", { move: queued.move, turn: queued.turn }, explain));
  };

  useLayoutEffect(() => {
    const onKey = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && cancel();
    const onMenu = (/** @type {MouseEvent} */ event) => {
      if (!moves.queued || !(/** @type {Element} */ (event.target).closest(".table"))) return;
      event.preventDefault();
      cancel();
    };
    addEventListener("keydown", onKey);
    addEventListener("contextmenu", onMenu);
    const stop = tracker.on("change", (message) =>
      message?.type === "update" && message.undone ? cancel() : sendIfDue(),
    );
    return () => {
      removeEventListener("keydown", onKey);
      removeEventListener("contextmenu", onMenu);
      stop();
    };
  }, []);

  /** @type {import("parlour").Premove<never>["queue"]} */
  const queue = (made, options) => {
    setQueued({ ...options, move: made, turn: (tracker.update?.turn ?? 0) + (unanswered() ? 1 : 0) });
    sendIfDue();
  };
  const playing = tracker.room?.seat !== undefined && !tracker.update?.result;
  return {
    move: (made, onRefusal) => follow(made, move(made, onRefusal)),
    premove: playing ? { queued: moves.queued?.move, sent: unanswered()?.move, queue, cancel } : undefined,
  };
}
