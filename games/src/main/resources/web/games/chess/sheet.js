import { html, useLayoutEffect, useRef, useState } from "parlour";
import { Piece } from "./piece.js";
import { SIDES, leadOf, lostBy, nameOf, pieceOf, readFen } from "./position.js";

/**
 * Who has a side, what they have taken, and their lead.
 *
 * @param {{side: number, name: string, place: string, start: string, view: import("./position.js").View}} props
 */
export function Tray({ side, name, place, start, view }) {
  const taken = lostBy(1 - side, start, view);
  const lead = leadOf(side, readFen(view.fen).placement);
  const words = `${SIDES[side]} has taken: ${taken.map(nameOf).join(", ") || "nothing"}`;
  return html`<div class=${`tray ${place}`}>
    <p><${Piece} piece=${pieceOf(side, "k")} /><b>${SIDES[side]}</b><bdi>${name}</bdi></p>
    <div class="taken" role="img" aria-label=${lead > 0 ? `${words}. Ahead by ${lead}` : words}>
      ${taken.map((piece) => html`<${Piece} piece=${piece} />`)} ${lead > 0 && html`<b>+${lead}</b>`}
    </div>
  </div>`;
}

/**
 * The moves so far, numbered from the position that the game began with.
 *
 * @param {{start: string, history: string[]}} props
 */
export function ScoreSheet({ start, history }) {
  const sheet = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => sheet.current?.scrollTo(0, 0), [history.length]);
  const { side, number } = readFen(start);
  const plies = side === 0 ? history : ["…", ...history];
  const ply = (/** @type {number} */ index) =>
    html`<span aria-current=${index === plies.length - 1 ? "step" : undefined}>${plies[index]}</span>`;
  const rows = Array.from(
    { length: Math.ceil(plies.length / 2) },
    (_, row) => html`<li><span class="quiet">${number + row}.</span>${ply(2 * row)}${ply(2 * row + 1)}</li>`,
  );
  return html`<div ref=${sheet} class="sheet" role="region" aria-label="Moves" tabindex="0">
    ${history.length > 0 ? html`<ol>${rows}</ol>` : html`<p class="quiet">${SIDES[side]} has the first move.</p>`}
  </div>`;
}

/**
 * A move in words. What is refused stays, to be put right.
 *
 * @param {{mayMove: boolean, play: (text: string) => Promise<boolean>}} props
 */
export function TypedMove({ mayMove, play }) {
  const [text, setText] = useState("");
  const submit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (text.trim() && (await play(text))) setText((now) => (now === text ? "" : now));
  };
  return html`<form class="typed" onSubmit=${submit}>
    <label class="field">
      Type a move
      <input
        value=${text} placeholder="Nf3 or g1f3" maxlength="40" enterkeyhint="send"
        autocomplete="off" autocapitalize="off" spellcheck=${false}
        onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setText(event.currentTarget.value)}
      />
    </label>
    <button class="button" aria-disabled=${!mayMove}>Move</button>
  </form>`;
}
