// Snakes' entry module: the field with its countdown and time, the plates' scores, and the options form.
import { Choice, classes, html, label, useEffect, useLayoutEffect } from "parlour";
import { FieldCanvas } from "./snakes/field-canvas.js";
import { scoreOf } from "./snakes/field.js";
import { SeatMark } from "./snakes/looks.js";
import { crashText, ownSnakeText, secondsLeft, secondsToStart, standingText, summaryText } from "./snakes/text.js";
import TEXT from "./snakes/text.json" with { type: "json" };
import { EFFECT_MS } from "./snakes/timeline.js";

const PLAYERS_WITH_BOTS = 4;
const HURRY_SECONDS = 10;

export { SeatMark };
export const reasons = Object.fromEntries(Object.entries(TEXT.reasons).map(([key, words]) => [key, label(words)]));

/** @type {NonNullable<import("parlour").GameModule["settle"]>} */
export const settle = (options, againstBot) => (againstBot ? { players: PLAYERS_WITH_BOTS, ...options } : options);

/** @param {{view: unknown}[]} frames a replay opens at the end of the countdown */
export const openingStep = (frames) =>
  Math.max(0, frames.findIndex(({ view }) => /** @type {import("./snakes/field.js").View} */ (view).step > 0) - 1);

/** @type {(view: import("./snakes/field.js").View, seat: number) => import("parlour").SeatStatus} */
export function seatStatus(view, seat) {
  const { length, backAt } = view.snakes[seat];
  const out = length === 0 && backAt === undefined;
  return { out, score: out && view.mode !== "timed" ? undefined : scoreOf(view, seat) };
}

/** @param {import("./snakes/field.js").Props} props */
export function Board(props) {
  const { view, update, seat } = props;
  const left = secondsLeft(props);
  const count = update.paused || update.result ? 0 : secondsToStart(props);
  useCommentary(props);
  useResultAfterTheCrash(props);
  return html`<div class="snakes square-board" data-edge=${view.edge} data-step=${view.step}>
    <p class="snakes-status">
      <span>${seat !== null && html`<${SeatMark} seat=${seat} />`} ${standingText(props)}</span>
      <b role="timer" class=${classes(left <= HURRY_SECONDS && "hurry")}>
        ${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}
      </b>
    </p>
    <div class="snakes-field">
      <${FieldCanvas} board=${props} summary=${summaryText(props)} />
      ${
        count > 0 &&
        html`<div class="snakes-countdown">
          <b key=${count}>${count}</b>
          ${seat !== null && html`<p class="by-keys">${TEXT.steer}</p><p class="by-touch">Swipe to steer.</p>`}
        </div>`
      }
    </div>
  </div>`;
}

/** @param {import("./snakes/field.js").Props} props tells screen readers of the start, the crashes and the last seconds */
function useCommentary(props) {
  const { view, update, seat, replay, announce } = props;
  const opening = [seat !== null && ownSnakeText(seat), TEXT.goals[view.mode], seat !== null && TEXT.steer];
  const news =
    view.step === 0
      ? opening.filter(Boolean).join(" ")
      : crashText(props) || (view.step === 1 && "Go!") || (secondsLeft(props) === HURRY_SECONDS && "Ten seconds left.");
  useLayoutEffect(() => void (news && !replay && !update.result && announce(news)), [news]);
}

/** @param {import("./snakes/field.js").Props} props keeps the result back until the last crash has been seen */
function useResultAfterTheCrash({ update, replay, hold }) {
  const over = Boolean(update.result);
  useEffect(() => {
    if (replay) return undefined;
    if (!over) hold(true);
    const timer = over ? setTimeout(() => hold(false), EFFECT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [over]);
}

/** @type {[string, string, [string | number, string][]][]} */
const OPTIONS = [
  ["players", "Most snakes", [2, 3, 4, 6, 8].map((count) => [count, String(count)])],
  ["mode", "Winner", Object.entries({ last_alive: "Last alive", timed: "Most food" })],
  ["edge", "Edges", Object.entries({ wall: "Walls", wrap: "Wrap around" })],
  ["speed", "Cells a second", [6, 10, 15, 20, 30].map((speed) => [speed, String(speed)])],
  ["seconds", "Time limit", [60, 120, 300].map((seconds) => [seconds, `${seconds / 60} min`])],
];

/** @param {import("parlour").OptionsProps} props */
export const OptionsForm = ({ options, setOptions }) =>
  OPTIONS.map(
    ([name, legend, items]) =>
      html`<${Choice} legend=${legend} items=${items} value=${options[name]}
        onChange=${(/** @type {string | number} */ value) => setOptions({ ...options, [name]: value })} />`,
  );
