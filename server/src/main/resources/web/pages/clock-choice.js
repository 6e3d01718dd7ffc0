// Offers the usual clocks and one of the player's own, and remembers for each game which was chosen.
import { Choice, html, useLayoutEffect, useRef, useState } from "parlour";
import { clockText } from "../parts/text.js";
import { readClock } from "./typed-clock.js";

/** @typedef {import("../net/protocol.js").Clock} Clock */
/** @typedef {{picked: string, typed: string}} Selection `picked` is one of `CLOCKS`, and `typed` the player's own */

const OWN = "own";

/** @type {[string, string][]} */
const CLOCKS = [
  ["", "No clock"],
  ["1+0", "1 min"],
  ["3+2", "3 min + 2 s"],
  ["5+3", "5 min + 3 s"],
  ["10+5", "10 min + 5 s"],
  ["1 day a move", "1 day a move"],
  [OWN, "Your own"],
];

/** @type {Selection} */
const FIRST = { picked: "", typed: "15+10" };

const read = (/** @type {Selection} */ { picked, typed }) => (picked ? readClock(picked === OWN ? typed : picked) : {});

/** @param {string} game */
function remembered(game) {
  try {
    /** @type {Selection} */
    const stored = JSON.parse(localStorage.getItem(`parlour.clock.${game}`) ?? "null");
    return CLOCKS.some(([each]) => each === stored.picked) && readClock(stored.typed).clock ? stored : FIRST;
  } catch {
    return FIRST;
  }
}

/**
 * @param {string} game
 * @param {Selection} selection
 */
function remember(game, { picked, typed }) {
  try {
    const kept = { picked, typed: readClock(typed).clock ? typed : remembered(game).typed };
    localStorage.setItem(`parlour.clock.${game}`, JSON.stringify(kept));
  } catch {
    // Where the browser forbids storage, the choice lasts as long as the form.
  }
}

/** @param {string} game gives the clock that a {@link ClockChoice} for this game starts with */
export const lastClock = (game) => read(remembered(game)).clock;

/** @param {{game: string, onChange: (clock?: Clock) => void}} props */
export function ClockChoice({ game, onChange }) {
  const [selection, setSelection] = useState(() => remembered(game));
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const { clock, problem = "" } = read(selection);
  // The browser then refuses to submit the form, and says why.
  useLayoutEffect(() => field.current?.setCustomValidity(problem));
  const change = (/** @type {Partial<Selection>} */ part) => {
    const next = { ...selection, ...part };
    setSelection(next);
    remember(game, next);
    if (!read(next).problem) onChange(read(next).clock);
  };
  const type = (/** @type {{currentTarget: HTMLInputElement}} */ event) => change({ typed: event.currentTarget.value });
  return html`<${Choice} legend="Clock" items=${CLOCKS} value=${selection.picked} onChange=${(/** @type {string} */ picked) => change({ picked })} />
    ${
      selection.picked === OWN &&
      html`<label class="field">
        Minutes + seconds a move, such as 5+3, 0.5+0 or 90s+1. Or 30s/move.
        <input
          name="clock" ref=${field} value=${selection.typed} onInput=${type} maxlength="60" aria-invalid=${Boolean(problem)}
          autocomplete="off" autocapitalize="off" spellcheck=${false}
        />
        <output>${problem || clockText(clock)}</output>
      </label>`
    }`;
}
