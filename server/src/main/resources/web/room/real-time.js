// Provides what a real-time match adds to a room: redrawing at each tick, the round trip, and the notice of a pause.
import { html, useEffect, useLayoutEffect, useRef, useState, useTimeLeft } from "parlour";
import { useApp } from "../app.js";
import { namesAt } from "../parts/text.js";
import { seatsWhere } from "./seats.js";

/** @typedef {import("../net/protocol.js").Update} Update */
/** @typedef {{latest: () => Update | undefined, listeners: Set<() => void>}} Ticks */

const PING_MS = 1000;
const PINGS_KEPT = 7;

/**
 * Sums up what the page around the board shows of an update, apart from times, which it counts down itself.
 *
 * @param {Update} update
 */
export const outline = ({ toMove, result, abortable, paused, resumesIn, timerIn, forfeitIn }) =>
  JSON.stringify([toMove, result, abortable, paused, resumesIn, timerIn === undefined, forfeitIn?.map(Boolean)]);

/**
 * Draws its child from the newest update. Most ticks do not redraw the room's page, only these parts of it.
 *
 * @param {object} props
 * @param {Ticks} props.ticks
 * @param {(update: Update) => unknown} [props.keyOf] a tick is skipped if this gives the same as for the last
 * @param {(update: Update) => import("preact").ComponentChildren} props.children
 */
export function EachTick({ ticks, keyOf = (update) => update, children }) {
  const [, redraw] = useState({});
  const latest = () => /** @type {Update} */ (ticks.latest());
  const drawn = keyOf(latest());
  useLayoutEffect(() => {
    const listener = () => keyOf(latest()) !== drawn && redraw({});
    ticks.listeners.add(listener);
    return () => void ticks.listeners.delete(listener);
  });
  return children(latest());
}

/**
 * Pings the server each second, and gives a function for the median of the last few round trips, in milliseconds.
 *
 * @param {boolean} wanted
 */
export function useRoundTrip(wanted) {
  const { connection } = useApp();
  const times = useRef(/** @type {number[]} */ ([]));
  useEffect(() => {
    if (!wanted) return undefined;
    const ping = () => {
      if (connection.state !== "online") return;
      const sentAt = performance.now();
      const note = () => (times.current = [...times.current, performance.now() - sentAt].slice(-PINGS_KEPT));
      connection.ask({ type: "ping" }).then(note, () => undefined);
    };
    ping();
    const timer = setInterval(ping, PING_MS);
    return () => clearInterval(timer);
  }, [wanted]);
  return () => [...times.current].sort((one, other) => one - other)[Math.floor((times.current.length - 1) / 2)] ?? 0;
}

/**
 * Says over the board why a match stands still.
 *
 * @param {{room: import("parlour").Room, tracker: import("./room-tracker.js").RoomState}} props
 */
export function PauseNotice({ room, tracker: { update, updatedAt, stalled } }) {
  const left = useTimeLeft(update?.resumesIn === undefined ? undefined : updatedAt + update.resumesIn);
  const away = seatsWhere(room, (player, seat) => !player.connected && update?.toMove.includes(seat));
  const waiting = update?.paused && `Paused. Waiting for ${away.length > 0 ? namesAt(room, away) : "the players"}.`;
  const resuming =
    left !== undefined &&
    html`The game goes on in <b role="timer" aria-live="off">${Math.max(1, Math.ceil(left / 1000))}</b>`;
  const text = !update?.result && (stalled || resuming || waiting);
  return html`<div class="pause-notice" role="status">${text && html`<p>${text}</p>`}</div>`;
}
