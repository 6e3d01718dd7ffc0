// The form for a world's size, edges and rule.
import { Choice, html } from "parlour";

const LARGEST = 1024;
const SIZES = ["40×20", "128×64", "400×200", "1024×1024"].map((size) => [size, size]);
const EDGES = [
  ["dead", "Dead"],
  ["wrap", "Wrap around"],
];
const RULES = [
  ["B3/S23", "Conway"],
  ["B36/S23", "HighLife"],
  ["B3678/S34678", "Day & Night"],
  ["B3/S12345", "Maze"],
];

/** @typedef {{currentTarget: HTMLInputElement}} Typed */

/** @param {import("parlour").OptionsProps} props */
export function OptionsForm({ options, setOptions }) {
  const set = (/** @type {string} */ name) => (/** @type {unknown} */ value) =>
    setOptions({ ...options, [name]: value });
  const setSize = (/** @type {string} */ size) => {
    const [width, height] = size.split("×").map(Number);
    setOptions({ ...options, width, height });
  };
  /** @type {(name: string, text: string) => unknown} */
  const side = (name, text) =>
    html`<label class="field">
      ${text}
      <input type="number" name=${name} required min="1" max=${LARGEST} value=${options[name]}
        onInput=${(/** @type {Typed} */ { currentTarget: { value } }) => set(name)(value && Number(value))} />
    </label>`;
  return html`<${Choice} legend="Size" items=${SIZES} value="${options.width}×${options.height}" onChange=${setSize} />
    <div class="life-sides">${side("width", "Width")}${side("height", "Height")}</div>
    <${Choice} legend="Edges" items=${EDGES} value=${options.edge} onChange=${set("edge")} />
    <${Choice} legend="Rule" items=${RULES} value=${options.rule} onChange=${set("rule")} />
    <label class="field">
      Or any rule: neighbours to be born (B) and to survive (S)
      <input name="rule" required spellcheck=${false} autocomplete="off" value=${options.rule}
        onInput=${(/** @type {Typed} */ event) => set("rule")(event.currentTarget.value)} />
    </label>`;
}
