// Asks for the terms of a new game: its options, the player's side and the clock.
import { Choice, html, label, useState } from "parlour";
import { ClockChoice, lastClock } from "./clock-choice.js";
import { optionName } from "./terms.js";

/**
 * @typedef {object} ChosenTerms
 * @property {import("parlour").Options} options
 * @property {import("../net/protocol.js").Clock} [clock]
 * @property {number} [seat] absent if the server is to draw it
 */

const YES_OR_NO = [
  [true, "Yes"],
  [false, "No"],
];

const takesClock = (/** @type {import("parlour").GameInfo} */ game) => !game.dropIn && !game.realTime;

/**
 * Gives the terms that the fields start with.
 *
 * @param {import("parlour").GameInfo} game
 * @returns {ChosenTerms}
 */
export const firstTerms = (game) => ({
  options: game.options,
  clock: takesClock(game) ? lastClock(game.id) : undefined,
  seat: 0,
});

/**
 * The fields, for the inside of a form.
 *
 * @param {object} props
 * @param {import("parlour").GameInfo} props.game
 * @param {import("parlour").GameModule} props.module
 * @param {ChosenTerms} props.terms
 * @param {(terms: ChosenTerms) => void} props.setTerms
 * @param {boolean} props.sides whether the player may choose a side, if the game has any
 * @param {boolean} [props.againstBot]
 */
export function TermsFields({ game, module, terms, setTerms, sides, againstBot = false }) {
  const set = (/** @type {keyof ChosenTerms} */ name) => (/** @type {unknown} */ value) =>
    setTerms({ ...terms, [name]: value });
  const seats = sides && module.sides && [...module.sides.entries(), [undefined, "Random"]];
  return html`<${module.OptionsForm ?? PlainOptions} game=${game} options=${terms.options} setOptions=${set("options")} againstBot=${againstBot} />
    ${seats && html`<${Choice} legend="Your side" items=${seats} value=${terms.seat} onChange=${set("seat")} />`}
    ${takesClock(game) && html`<${ClockChoice} game=${game.id} onChange=${set("clock")} />`}`;
}

/** @param {import("parlour").OptionsProps} props */
function PlainOptions({ game, options, setOptions }) {
  const [opening] = useState(options);
  const field = (/** @type {string} */ name) => {
    const legend = optionName(name);
    const set = (/** @type {unknown} */ value) => setOptions({ ...options, [name]: value });
    const type = typeof game.options[name];
    const items = type === "boolean" ? YES_OR_NO : game.choices[name]?.map((word) => [word, label(word)]);
    if (items) return html`<${Choice} legend=${legend} items=${items} value=${options[name]} onChange=${set} />`;
    if (type !== "number" && type !== "string") return null;
    const read = (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget: input }) =>
      set(type === "number" ? input.valueAsNumber : input.value);
    const kind = type === "number" ? { type, step: "any", required: true } : {};
    return html`<label class="field">${legend}<input ...${kind} defaultValue=${opening[name]} onInput=${read} /></label>`;
  };
  return html`${Object.keys({ ...game.options, ...game.choices }).map(field)}`;
}
