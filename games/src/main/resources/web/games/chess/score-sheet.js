// The panels beside the chessboard: captured pieces, the list of moves and the field for typing a move.
import { ListedMove, html, useEffect, useLayoutEffect, useRef, useState } from "parlour";
import { Piece } from "./piece.js";
import { SIDES, leadOf, lostBy, nameOf, pieceOf, readFen } from "./position.js";

/**
 * Shows a side's player, the pieces that they have captured, and their lead in material.
 *
 * @param {{side: number, name: string, place: string, start: string, view: import("./position.js").View}} props
 */
export function CapturedPieces({ side, name, place, start, view }) {
  const taken = lostBy(1 - side, start, view);
  const lead = leadOf(side, readFen(view.fen).placement);
  const words = `${SIDES[side]} has taken: ${taken.map(nameOf).join(", ") || "nothing"}`;
  return html`<div class=${`captured ${place}`}>
    <p><${Piece} piece=${pieceOf(side, "k")} /><b>${SIDES[side]}</b><bdi>${name}</bdi></p>
    <div class="taken" role="img" aria-label=${lead > 0 ? `${words}. Ahead by ${lead}` : words}>
      ${taken.map((piece) => html`<${Piece} piece=${piece} />`)} ${lead > 0 && html`<b>+${lead}</b>`}
    </div>
  </div>`;
}

/**
 * The moves so far, numbered from the position that the game began with. A replay lists the moves to come as well.
 *
 * @param {{start: string, history: string[]} & Pick<import("parlour").BoardProps<import("./position.js").View>, "replay" | "lookBack">} props
 */
export function ScoreSheet({ start, history: played, replay, lookBack }) {
  const sheet = useRef(/** @type {HTMLElement | null} */ (null));
  const [whole, setWhole] = useState(/** @type {string[] | null} */ (null));
  // If the end cannot be fetched, the moves so far are still listed.
  useEffect(
    () =>
      void replay?.lastView().then(
        (view) => setWhole(view.history),
        () => {},
      ),
    [replay?.lastView],
  );
  const history = whole ?? played;
  useLayoutEffect(() => reveal(/** @type {HTMLElement} */ (sheet.current)), [played.length, whole]);
  const { side, number } = readFen(start);
  const plies = side === 0 ? history : ["…", ...history];
  const ply = (/** @type {number} */ index) =>
    html`<span aria-current=${index === side + played.length - 1 ? "step" : undefined}>
      <${ListedMove} replay=${index >= side && plies[index] && (replay ?? lookBack)} step=${index + 1 - side}>${plies[index]}<//>
    </span>`;
  const rows = Array.from(
    { length: Math.ceil(plies.length / 2) },
    (_, row) => html`<li><span class="quiet">${number + row}.</span>${ply(2 * row)}${ply(2 * row + 1)}</li>`,
  );
  return html`<div ref=${sheet} class="sheet" role="region" aria-label="Moves" tabindex="0">
    ${history.length > 0 ? html`<ol>${rows}</ol>` : html`<p class="quiet">${SIDES[side]} has the first move.</p>`}
  </div>`;
}

/**
 * Scrolls the sheet, and not the page, just far enough to show the present move.
 *
 * @param {HTMLElement} sheet
 */
function reveal(sheet) {
  const row = sheet.querySelector("li:has([aria-current])") ?? sheet.querySelector("li");
  if (!row) return;
  const [inner, outer] = [row.getBoundingClientRect(), sheet.getBoundingClientRect()];
  sheet.scrollBy(0, Math.min(0, inner.top - outer.top) + Math.max(0, inner.bottom - outer.bottom));
}

/** @param {{text: string, cancel: () => void}} props */
export const QueuedMove = ({ text, cancel }) =>
  html`<p class="queued">
    <span>Premove <b>${text}</b></span>
    <button class="button" aria-label="Cancel the premove" onClick=${cancel}>×</button>
  </p>`;

/**
 * The field for typing a move. A refused move stays in it, so that it can be corrected.
 *
 * @param {{play: (text: string) => Promise<boolean>}} props
 */
export function TypedMove({ play }) {
  const [text, setText] = useState("");
  const submit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (text.trim() && (await play(text.trim()))) setText((now) => (now === text ? "" : now));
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
    <button class="button">Move</button>
  </form>`;
}
