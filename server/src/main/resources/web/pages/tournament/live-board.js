// Shows one game in play on its own board, and goes on to another when it ends.
import { html, useEffect, useLayoutEffect, useRef, useState } from "parlour";
import { useApp, useGame } from "../../app.js";
import { reason, verdictSentence } from "../../parts/results.js";
import { namesAt, refusalText } from "../../parts/text.js";
import { Players } from "../../room/players.js";
import { EachTick, PauseNotice } from "../../room/real-time.js";
import { useRoomTracker } from "../../room/room-tracker.js";
import { seatsWhere } from "../../room/seats.js";
import { isLive } from "./games.js";
import { entrantNames } from "./text.js";

/** @import { Tournament } from "parlour-client/protocol.js" */
/** @import { Game } from "./text.js" */

/** How long a game that has ended, or has yet to begin, keeps the board from others. */
const LINGER_MS = 4000;

/**
 * Picks the game for the board: that of the best-placed entrant, unless the viewer picks one. It is never the viewer's
 * own, since they play that.
 *
 * @param {Tournament} info
 * @param {number} [own] the viewer's number as an entrant
 */
export function useShownGame(info, own) {
  const [shown, setShown] = useState({ room: "", picked: false });
  const [waiting, setWaiting] = useState(false);
  const passedOver = useRef(/** @type {Set<string | undefined>} */ (new Set())).current;
  const rank = new Map(info.standings.map(({ entrant }, index) => [entrant, index]));
  const best = (/** @type {Game} */ game) => Math.min(...game.entrants.map((entrant) => rank.get(entrant) ?? 0));
  const others = info.games
    .filter((game) => isLive(game) && game.room !== shown.room && !game.entrants.some((entrant) => entrant === own))
    .sort((one, other) => best(one) - best(other));
  const game = info.games.find(({ room }) => room === shown.room);
  const next = useRef("");
  next.current = (others.find(({ room }) => !passedOver.has(room)) ?? others[0])?.room ?? "";
  const due = Boolean(next.current) && (!game || !isLive(game) || (waiting && !shown.picked));
  useEffect(() => {
    const moveOn = () => {
      passedOver.add(shown.room);
      setShown({ room: next.current, picked: false });
    };
    const timer = due ? setTimeout(moveOn, game ? LINGER_MS : 0) : undefined;
    return () => clearTimeout(timer);
  }, [due, shown]);
  return { game, show: (/** @type {string} */ room) => setShown({ room, picked: true }), setWaiting };
}

/** @param {{info: Tournament, shown: ReturnType<typeof useShownGame>}} props */
export function LiveBoard({ info, shown: { game, setWaiting } }) {
  const rules = useApp().games.find(({ id }) => id === info.game);
  return html`<div class="live-board">
    ${
      game && rules
        ? html`<${WatchedGame} key=${game.room} info=${info} game=${game} rules=${rules} onWaiting=${setWaiting} />`
        : html`<p class="empty">There is no game to watch just now.</p>`
    }
  </div>`;
}

const ignore = () => undefined;

/** A board's commentary is left out, because it would drown the rest of the page for a screen reader. */
const WATCHER = {
  seat: null,
  mayMove: false,
  move: async () => false,
  steer: ignore,
  roundTrip: () => 0,
  say: ignore,
  announce: ignore,
  hold: ignore,
};

/** @param {{info: Tournament, game: Game, rules: import("parlour").GameInfo, onWaiting: (waiting: boolean) => void}} props */
function WatchedGame({ info, game, rules, onWaiting }) {
  const tracker = useRoomTracker(game.room ?? "", true);
  const { data: module, problem } = useGame(rules.id);
  const { update, updatedAt, forfeitAt } = tracker;
  const waiting = tracker.room?.status === "waiting" || Boolean(tracker.problem);
  useEffect(() => onWaiting(waiting), [waiting]);
  const names = game.entrants.map(entrantNames(info));
  // The players go by their names in the standings, where a room would number the server's bots.
  const room = tracker.room && {
    ...tracker.room,
    players: tracker.room.players.map((player, seat) => player && { ...player, name: names[seat], level: undefined }),
  };
  if (!room || !update || !module) {
    const absent = room?.status === "waiting" ? seatsWhere(room, (player) => !player.connected) : [];
    const awaited = room && absent.length > 0 ? `Waiting for ${namesAt(room, absent)}…` : "Setting the table…";
    const text = game.result?.forfeit ? "The game was forfeited." : tracker.problem && refusalText(tracker.problem);
    return html`<div class="empty"><b>${names.join(" v ")}</b><p>${problem ?? text ?? awaited}</p></div>`;
  }
  const timerAt = update.timerIn === undefined ? undefined : updatedAt + update.timerIn;
  const board = { ...WATCHER, room, timerAt, name: (/** @type {number} */ seat) => names[seat] };
  /** @param {import("../../net/protocol.js").Update} latest */
  const drawBoard = (latest) => html`<${module.Board} ...${board} update=${latest} view=${latest.view} />`;
  const { result } = update;
  return html`<${Players} room=${room} game=${rules} module=${module} update=${update} updatedAt=${updatedAt}
      forfeitAt=${forfeitAt} held=${false} />
    <${ScaledToFit}>
      <${EachTick} ticks=${tracker.ticks}>${drawBoard}<//>
      ${rules.realTime && html`<${PauseNotice} room=${room} tracker=${tracker} />`}
    <//>
    ${result && html`<p class="live-result"><b>${verdictSentence(result, room)}</b> ${reason(result, module.reasons, room)}.</p>`}`;
}

/**
 * Fits a board of any shape into a box of a fixed size, so that nothing below it moves as the game goes on.
 *
 * @param {{children: import("preact").ComponentChildren}} props
 */
function ScaledToFit({ children }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const outer = /** @type {HTMLElement} */ (box.current);
    const inner = /** @type {HTMLElement} */ (outer.firstElementChild);
    // It keeps to the greatest height so far, or a board whose height varies would keep changing size.
    let tallest = 0;
    const observer = new ResizeObserver((changes) => {
      tallest = Math.max(changes.some(({ target }) => target === outer) ? 0 : tallest, inner.offsetHeight);
      inner.style.scale = String(Math.min(outer.clientWidth / inner.offsetWidth, outer.clientHeight / tallest));
    });
    observer.observe(outer);
    observer.observe(inner);
    return () => observer.disconnect();
  }, []);
  return html`<div class="scaled" ref=${box}><div class="table">${children}</div></div>`;
}
