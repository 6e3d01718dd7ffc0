// Exports all that a game's view may import as "parlour". Plugins rely on it, so nothing is renamed or removed.
import htm from "htm";
import { fetchJson } from "parlour-client/fetch-json.js";
import { h } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

export { useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

/** @typedef {import("./net/protocol.js").Room} Room */
/** @typedef {import("./net/protocol.js").GameInfo} GameInfo */
/** @typedef {import("./net/protocol.js").Options} Options */

/**
 * What a game's `Board` is given. It serves players, watchers and replays; a replay's updates come in any order.
 *
 * @template V the game's view
 * @template [E={kind: string}] its events
 * @typedef {object} BoardProps
 * @property {Room} room
 * @property {import("./net/protocol.js").Update<V, E>} update
 * @property {V} view
 * @property {number | null} seat null for a watcher, and in a replay
 * @property {boolean} mayMove
 * @property {(move: {kind: string} & Record<string, unknown>, onRefusal?: OnRefusal) => Promise<boolean>} move
 *   says whether it was accepted. A refusal is shown, unless `onRefusal` returns true to say that the board has dealt with it.
 * @property {Premove<V>} [premove] only for a player, while the board shows the present position of a running game
 * @property {(input: {kind: string} & Record<string, unknown>) => number | undefined} steer sends an input of a
 *   real-time game, and gives its `n`, which `update.ack` reaches once a tick has taken it. Offline it sends nothing.
 * @property {() => number} roundTrip in a real-time game, the milliseconds that the server takes to answer; 0 until known
 * @property {(seat: number) => string} name
 * @property {(sentence: string) => void} say shows a sentence for a few seconds
 * @property {(sentence: string) => void} announce tells screen readers what the eye can see
 * @property {(held: boolean) => void} hold delays the result while the board is still animating
 * @property {number} [timerAt] when the game's next timer runs out, for {@link useTimeLeft}; never in a replay
 * @property {Replay<V>} [replay] only in a replay and in a past position of a live room, where `update.seq` is the
 *   number of the step
 * @property {{seek: (step: number) => void}} [lookBack] in a live room that takes turns, shows the position after a
 *   step; give it to {@link ListedMove}
 */

/** @typedef {(refusal: {code: string, reason?: string, message: string}) => boolean} OnRefusal */

/**
 * Lets a player choose a move ahead of their turn. The page sends it the moment the turn comes, and says so if it has
 * to be dropped. Esc, a right click on the board, a takeback and the end of the game cancel it.
 *
 * @template V the game's view
 * @typedef {object} Premove
 * @property {import("./net/protocol.js").Move} [queued] the move that waits, for the board to mark
 * @property {import("./net/protocol.js").Move} [sent] the player's move, queued or not, that the server has yet to
 *   answer. `mayMove` is still true then, and what is queued is for the turn after it.
 * @property {(move: import("./net/protocol.js").Move, options: PremoveOptions<V>) => void} queue replaces the one that waits
 * @property {() => void} cancel
 */

/**
 * @template V the game's view
 * @typedef {object} PremoveOptions
 * @property {string} name begins the sentence that says it was dropped, such as "Your shot at B2"
 * @property {(view: V) => boolean} [isLegal] is asked when the turn comes, which saves waiting for the server's refusal
 */

/**
 * What a board can ask of the replay that shows it.
 *
 * @template V the game's view
 * @typedef {object} Replay
 * @property {(step: number) => void} seek
 * @property {number} rate the multiple of true speed at which a real-time game is being played back, or 0
 * @property {() => Promise<V>} lastView fetches the view at the end of the game
 */

/**
 * What a game's `OptionsForm` is given.
 *
 * @typedef {object} OptionsProps
 * @property {GameInfo} game
 * @property {Options} options
 * @property {(options: Options) => void} setOptions
 * @property {boolean} againstBot
 */

/**
 * The exports of `games/ID.js`.
 *
 * @typedef {object} GameModule
 * @property {import("preact").ComponentType<BoardProps<never, never>>} Board
 * @property {import("preact").ComponentType<OptionsProps>} [OptionsForm] in place of a field for each option
 * @property {(options: Options, againstBot: boolean) => Options} [settle] makes final changes to the options that are sent
 * @property {string[]} [sides] the seats' names, if a player would want to choose
 * @property {number} [strengths] how many steps the game's option `strength` has, which its bots obey in place of a level
 * @property {Record<string, string>} [reasons] words for the game's own endings, and under `cannot_win` for why a forfeit is drawn
 * @property {boolean} [showsTimer] the board counts `timerAt` down itself, so the page does not
 * @property {(view: never, seat: number) => SeatStatus} [seatStatus] what a seat's name plate adds
 * @property {import("preact").ComponentType<{seat: number}>} [SeatMark] a small picture of a seat's piece, for its plate
 * @property {string} [exportAs] the extension of the game's own file format
 * @property {(frames: {view: unknown, events: {kind: string}[]}[]) => number} [openingStep] picks, among a replay's
 *   first frames, the one that it opens on
 */

/**
 * @typedef {object} SeatStatus
 * @property {boolean} [out] the rules have put the seat out, and the game goes on without it
 * @property {number} [score]
 */

export const html = htm.bind(h);

/** Says whether the user prefers reduced motion. */
export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * Joins class names, leaving out those that are false.
 *
 * @param {...(string | false | null | undefined)} names
 */
export const classes = (...names) => names.filter(Boolean).join(" ");

/**
 * Turns a protocol word, such as `slide_tackle`, into a label.
 *
 * @param {string} word
 */
export const label = (word) => word.charAt(0).toUpperCase() + word.slice(1).replaceAll("_", " ");

/**
 * The `keydown` handler for a grid of buttons in reading order: the arrows move the focus. Give one of them tabindex 0.
 *
 * @param {number} columns
 * @returns {(event: KeyboardEvent) => void}
 */
export const arrowKeys = (columns) => (event) => {
  const cells = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button")];
  const from = cells.findIndex((cell) => cell === event.target);
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (step !== undefined && from >= 0) {
    event.preventDefault();
    const staysInRow = Math.floor((from + step) / columns) === Math.floor(from / columns);
    if (Math.abs(step) === columns || staysInRow) cells[from + step]?.focus();
  }
};

/**
 * Wraps a function that sends something. While one call is unanswered, further calls send nothing and give false, so an
 * impatient second press on a slow line does not make the next move too.
 *
 * @template {unknown[]} A
 * @template R
 * @param {(...args: A) => Promise<R>} send
 * @returns {(...args: A) => Promise<R | false>}
 */
export function useOneAtATime(send) {
  const busy = useRef(false);
  return async (...args) => {
    if (busy.current) return false;
    busy.current = true;
    try {
      return await send(...args);
    } finally {
      busy.current = false;
    }
  };
}

const REDRAW_MS = 200;

/**
 * Redraws a component several times a second, and gives the time by `performance.now`.
 *
 * @param {boolean} running
 * @param {number} [period] the milliseconds between two drawings
 */
export function useNow(running, period = REDRAW_MS) {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = running ? setInterval(() => redraw({}), period) : undefined;
    return () => clearInterval(timer);
  }, [running, period]);
  return performance.now();
}

/**
 * Counts down the milliseconds to a moment, such as a board's `timerAt`, and stops at 0. It redraws its component
 * several times a second, so keep that one small.
 *
 * @param {number | undefined} at by `performance.now`
 */
export function useTimeLeft(at) {
  const now = useNow(at !== undefined);
  return at === undefined ? undefined : Math.max(0, at - now);
}

/**
 * One choice among a few, as a row of radio buttons.
 *
 * @template T
 * @param {{legend: string, items: [T, string][], value: T, onChange: (value: T) => void}} props
 */
export function Choice({ legend, items, value, onChange }) {
  return html`<fieldset class="choice">
    <legend>${legend}</legend>
    ${items.map(
      ([item, text]) =>
        html`<label>
          <input type="radio" name=${legend} checked=${item === value} onChange=${() => onChange(item)} />
          <span>${text}</span>
        </label>`,
    )}
  </fieldset>`;
}

/**
 * A move in a list. Given a board's `replay` or `lookBack`, it is a button that goes to the step that the move made.
 *
 * @param {{replay?: {seek: (step: number) => void}, step: number, children: import("preact").ComponentChildren}} props
 */
export const ListedMove = ({ replay, step, children }) =>
  replay
    ? html`<button class="listed-move" data-repeatable onClick=${() => replay.seek(step)}>${children}</button>`
    : children;

/**
 * Fetches one of the server's JSON routes. A failure's message is a sentence for the player.
 *
 * @template T
 * @param {string} route what follows `/api/`
 * @returns {Promise<T>}
 */
export const api = (route) => fetchJson(`/api/${route}`);

/**
 * A JSON value that lasts as long as the tab. Where the browser forbids storage, `load` gives null.
 *
 * @template T
 * @param {string} key
 * @returns {{load: () => T | null, save: (value: T) => void}}
 */
export const sessionValue = (key) => ({
  load() {
    try {
      return JSON.parse(sessionStorage.getItem(key) ?? "null");
    } catch {
      return null;
    }
  },
  save(value) {
    try {
      sessionStorage.setItem(key, JSON.stringify(value));
    } catch {
      // The value is then lost at the next reload.
    }
  },
});
