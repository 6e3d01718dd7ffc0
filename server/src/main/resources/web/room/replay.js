// Shows the replay of a finished game.
import { Choice, html, useCallback, useEffect, useMemo, useState } from "parlour";
import { useApi, useApp, useGame, useLoaded, useTitle } from "../app.js";
import { Broken, Problem, Waiting } from "../parts/status-screens.js";
import { reason, verdictSentence } from "../parts/results.js";
import { nameAt, roomCode } from "../parts/text.js";
import { fetchFrames, useFrames } from "./replay-frames.js";
import { Download, Places } from "./outcome.js";
import { Players } from "./players.js";
import { ReplayControls } from "./replay-controls.js";
import { speedsOf, usePace } from "./replay-pace.js";

/** @typedef {import("../net/protocol.js").Listing} Listing */
/** @typedef {import("../net/protocol.js").Result} Result */
/** @typedef {import("./replay-frames.js").Page} Page */
/** @typedef {{listing: Listing, result: Result, game: import("parlour").GameInfo}} Finished */

const LOADING = "Setting out the game…";

/** @param {{code: string}} props */
export function ReplayPage({ code }) {
  const { data, problem } = useApi(`rooms/${roomCode(code)}`);
  const listing = /** @type {Listing | undefined} */ (data);
  const game = useApp().games.find((each) => each.id === listing?.game);
  if (problem) return html`<${Problem} title="There is no replay to show" text=${problem} />`;
  if (!listing) return html`<${Waiting} text="Finding the game…" />`;
  if (!game) return html`<${Problem} title="There is no replay to show" text="Its game has gone from this server." />`;
  if (!listing.result) {
    return html`<${Problem} title="This game is not over" text="Its replay will be here when it ends.">
      <a class="button primary" href=${`/watch/${listing.room}`}>Watch the game</a>
    <//>`;
  }
  return html`<${ReplayLoader} key=${listing.room} listing=${listing} result=${listing.result} game=${game} />`;
}

/**
 * Waits for the game's view and the first frames, which together decide where the replay opens.
 *
 * @param {Finished} props
 */
function ReplayLoader(props) {
  const { room } = props.listing;
  const [attempt, setAttempt] = useState(0);
  const { data: module, problem: missing } = useGame(props.game.id);
  const { data: firstPage, problem } = useLoaded(`${room} ${attempt}`, () => fetchFrames(room, 0));
  useTitle(`Replay of ${props.game.title}`);
  if (missing) return html`<${Broken} text=${missing} />`;
  if (problem) {
    return html`<${Problem} title="There is no replay to show" text=${problem}>
      <button class="button" onClick=${() => setAttempt(attempt + 1)}>Try again</button>
    <//>`;
  }
  if (!module || !firstPage) return html`<${Waiting} text=${LOADING} />`;
  return html`<${Replay} ...${props} module=${module} firstPage=${firstPage} />`;
}

/**
 * Converts a finished game's listing to the room that a board expects.
 *
 * @param {Listing} listing
 * @returns {import("parlour").Room}
 */
const asRoom = (listing) => ({
  ...listing,
  type: "room",
  players: listing.players.map((player) => player && { ...player, connected: true }),
  watchers: 0,
  offers: { draw: [], rematch: [] },
});

/** @param {Finished & {module: import("parlour").GameModule, firstPage: Page}} props */
function Replay({ listing, result, game, module, firstPage }) {
  const { say, announce } = useApp();
  const opening = module.openingStep?.(firstPage.frames) ?? 0;
  const last = firstPage.total - 1;
  const [wanted, setWanted] = useState(opening);
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const [held, hold] = useState(false);
  const { shown, loading, problem, retry } = useFrames(listing.room, firstPage, wanted, playing);
  const room = useMemo(() => asRoom(listing), [listing]);
  /** @type {import("../net/protocol.js").Update | null} */
  const update = useMemo(() => {
    const end = shown?.at === last ? result : undefined;
    return shown && { ...shown.frame, type: "update", room: room.room, seq: shown.at, turn: 0, result: end };
  }, [shown, last]);
  const lastView = useCallback(
    async () => (firstPage.frames[last] ?? (await fetchFrames(room.room, last)).frames[0])?.view,
    [firstPage],
  );
  const rate = playing && !held && !loading ? speed : 0;
  const ticksPerSecond = game.realTime ? shown?.frame.ticksPerSecond : undefined;
  usePace({ rate, at: shown?.at, ticksPerSecond, advance: (steps) => setWanted((at) => Math.min(last, at + steps)) });
  useEffect(() => void (wanted === last && setPlaying(false)), [playing, wanted]);

  if (!shown || !update) return html`<${Waiting} text=${LOADING} />`;

  const seek = (/** @type {number} */ to) => {
    setPlaying(false);
    setWanted(to);
  };
  const toggle = () => {
    if (wanted === last) setWanted(opening < last ? opening : 0);
    setPlaying(!playing);
  };
  const name = (/** @type {number} */ seat) => nameAt(room, seat);
  const move = async () => false;
  const still = { seat: null, mayMove: false, move, steer: () => undefined, roundTrip: () => 0 };
  const board = { room, update, view: update.view, ...still, name, say, announce, hold };
  const { at, frame } = shown;
  // A step that no player made, such as a timer's, has the seat -1.
  const mover =
    frame.seat !== undefined && frame.seat >= 0 && html`<span class="quiet"> · <bdi>${name(frame.seat)}</bdi></span>`;
  return html`<div class="room replay" data-game=${game.id} data-frame=${at}>
    <div class="replay-screen">
      <${Players} room=${room} update=${update} game=${game} module=${module} held=${held} />
      <section class="table" aria-label="Game" aria-busy=${at !== wanted} tabindex="0">
        <${module.Board} ...${board} replay=${{ seek, lastView, rate }} />
      </section>
      <div class="room-actions">
        <div class="panel stack">
          <p class="caption" aria-live=${playing ? "off" : "polite"}>
            <b>${at === 0 ? "The start" : `Step ${at} of ${last}`}</b>${mover}
          </p>
          <${ReplayControls} at=${wanted} last=${last} seek=${seek} playing=${playing} toggle=${toggle} />
          ${problem && html`<p role="alert">${problem}</p><button class="button" onClick=${retry}>Try again</button>`}
        </div>
      </div>
    </div>
    <div class="aside panel stack">
      <div>
        <h1>Replay of ${game.title}</h1>
        <small class="quiet">${new Date(listing.date).toLocaleDateString(undefined, { dateStyle: "long" })}</small>
      </div>
      <p><b>${verdictSentence(result, room)}</b> ${reason(result, module.reasons, room)}.</p>
      <${Places} room=${room} result=${result} />
      ${firstPage.truncated && html`<p class="quiet">This game was so long that only its first part was kept.</p>`}
      <${Choice} legend="Speed" items=${speedsOf(game)} value=${speed} onChange=${setSpeed} />
      <div class="row">
        <${Download} code=${room.room} format=${module.exportAs} />
        <a href=${`/play/${game.id}`}>New game</a>
      </div>
    </div>
  </div>`;
}
