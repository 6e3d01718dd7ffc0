// The chessboard, on which moves are made by clicking, by dragging or with the keyboard.
import { arrowKeys, classes, html, label, useLayoutEffect, useRef, useState } from "parlour";
import { cellOf, useDrag, useMoveAnimation } from "./dragging.js";
import { Piece } from "./piece.js";
import { KINDS, SQUARES, kindOf, nameOf, pieceOf, sideOf } from "./position.js";

/**
 * The 64 squares, and the making of a move on them.
 *
 * @param {object} props
 * @param {import("./position.js").View} props.view
 * @param {number} props.bottom the side that is shown nearest
 * @param {number | null} props.seat null for a watcher, and once the game is over
 * @param {import("./move-entry.js").MoveEntry} props.entry
 * @param {(sentence: string) => void} props.say
 */
export function Squares({ view, bottom, seat, entry, say }) {
  const board = useRef(/** @type {HTMLElement | null} */ (null));
  const [cursor, setCursor] = useState(bottom === 0 ? "e2" : "e7");
  const { placement, side, picked, targets, promoting, premoving, premoved, mayLift, pick, aim, promote } = entry;
  const explain = (/** @type {string} */ square) => {
    const piece = placement.get(square);
    if (!piece || seat === null) return;
    if (sideOf(piece) !== seat) say(`The ${KINDS[kindOf(piece)]} on ${square} is your opponent's.`);
  };
  const { drag, letGo, handlers } = useDrag({
    mayLift,
    onLift: pick,
    onDrop(from, to) {
      entry.cancelPremove();
      if (to && to !== from) aim(from, to);
    },
    onRefuse: explain,
  });
  useMoveAnimation(board, placement, drag?.from);

  const press = (/** @type {string} */ square) => {
    entry.cancelPremove();
    if (mayLift(square) && !targets.includes(square)) pick(square === picked ? null : square);
    else if (picked) aim(picked, square);
    else if (!premoved) explain(square);
  };
  const choose = (/** @type {string | null} */ kind) => {
    cellOf(board.current, cursor)?.focus();
    promote(kind);
  };
  const putBack = () => {
    letGo();
    pick(null);
  };
  useEscape(() => (promoting ? choose(null) : putBack()));
  const onContextMenu = (/** @type {MouseEvent} */ event) => {
    if (!picked) return;
    event.preventDefault();
    putBack();
  };

  const cell = (/** @type {string} */ square, /** @type {number} */ index) => {
    const piece = placement.get(square);
    const target = targets.includes(square);
    const last = view.lastMove?.includes(square);
    const checked = view.check && piece === pieceOf(side, "k");
    const carried = drag?.from === square;
    const queued = square === premoved?.from || square === premoved?.to;
    const words = [
      square,
      piece && nameOf(piece),
      checked && "in check",
      target && (premoving ? "possible premove" : "legal move"),
      last && "last move",
      queued && "premove",
    ];
    const marks = classes(
      (index + Math.floor(index / 8)) % 2 === 1 && "dark",
      last && "last",
      checked && "checked",
      queued && "premove",
      target && (piece ? "capture" : "target"),
      target && drag?.over === square && "over",
      mayLift(square) && "mine",
      piece && seat !== null && "draggable",
    );
    // A piece that has just moved may be taken up again at once, for a premove.
    const repeatable = target ? entry.playsAtOnce(square) : mayLift(square);
    return html`<button
      key=${square} class=${marks} data-square=${square} tabindex=${square === cursor && !promoting ? 0 : -1}
      aria-label=${words.filter(Boolean).join(", ")} aria-pressed=${mayLift(square) ? square === picked : undefined}
      data-repeatable=${repeatable} onClick=${() => press(square)} onFocus=${() => setCursor(square)}
    >
      ${index % 8 === 0 && html`<i class="rank" data-name=${square[1]} />`}
      ${index >= 56 && html`<i class="file" data-name=${square[0]} />`}
      ${
        piece &&
        html`<span class=${classes("piece-holder", carried && "carried")} style=${{ translate: carried ? drag.offset : "" }}>
          <${Piece} piece=${piece} />
        </span>`
      }
    </button>`;
  };
  return html`<div class="board">
    <div ref=${board} class=${classes("squares", premoving && "premoving")} role="group" aria-label="Chessboard"
      onKeyDown=${arrowKeys(8)} onContextMenu=${onContextMenu} ...${handlers}>
      ${(bottom === 0 ? SQUARES : [...SQUARES].reverse()).map(cell)}
    </div>
    ${promoting && html`<${Promotion} side=${side} choose=${choose} />`}
  </div>`;
}

/**
 * Listens for Escape on the whole page, since a click on anything but a control takes the focus off the board.
 *
 * @param {() => unknown} act
 */
function useEscape(act) {
  useLayoutEffect(() => {
    const listen = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && act();
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}

/** @param {{side: number, choose: (kind: string | null) => void}} props */
function Promotion({ side, choose }) {
  const choices = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => choices.current?.querySelector("button")?.focus(), []);
  return html`<div class="promotion">
    <div class="panel stack" role="dialog" aria-labelledby="chess-promotion">
      <h2 id="chess-promotion">Your pawn becomes a…</h2>
      <div ref=${choices} class="choices" onKeyDown=${arrowKeys(4)}>
        ${[..."qrbn"].map(
          (kind) =>
            html`<button onClick=${() => choose(kind)}>
              <${Piece} piece=${pieceOf(side, kind)} />${label(KINDS[kind])}
            </button>`,
        )}
      </div>
      <button class="button" onClick=${() => choose(null)}>Choose another move</button>
    </div>
  </div>`;
}
