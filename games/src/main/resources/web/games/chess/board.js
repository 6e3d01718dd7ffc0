// The chessboard, on which moves are made by clicking, by dragging or with the keyboard.
import { arrowKeys, classes, html, label, useEffect, useLayoutEffect, useRef, useState } from "parlour";
import { cellOf, useDrag, useMoveAnimation } from "./dragging.js";
import { Piece } from "./piece.js";
import { KINDS, SQUARES, castlings, kindOf, nameOf, pieceOf, readFen, sideOf } from "./position.js";

/**
 * The 64 squares, and the making of a move on them.
 *
 * @param {object} props
 * @param {import("./position.js").View} props.view
 * @param {number} props.bottom the side that is shown nearest
 * @param {number | null} props.seat null for a watcher, and once the game is over
 * @param {boolean} props.mayMove
 * @param {(text: string) => Promise<boolean>} props.play
 * @param {(sentence: string) => void} props.say
 */
export function Squares({ view, bottom, seat, mayMove, play, say }) {
  const board = useRef(/** @type {HTMLElement | null} */ (null));
  const [cursor, setCursor] = useState(bottom === 0 ? "e2" : "e7");
  const { placement, side, picked, targets, promoting, mayLift, pick, aim, promote } = useMove(view, mayMove, play);
  const explain = (/** @type {string} */ square) => {
    const piece = placement.get(square);
    if (!piece || seat === null) return;
    if (sideOf(piece) !== seat) say(`The ${KINDS[kindOf(piece)]} on ${square} is your opponent's.`);
    else if (!mayMove) say("It is not your turn yet.");
  };
  const { drag, handlers } = useDrag({
    mayLift,
    onLift: pick,
    onDrop: (from, to) => to && to !== from && aim(from, to),
    onRefuse: explain,
  });
  useMoveAnimation(board, placement, drag?.from);

  const press = (/** @type {string} */ square) => {
    if (mayLift(square) && !targets.includes(square)) pick(square === picked ? null : square);
    else if (picked) aim(picked, square);
    else explain(square);
  };
  const choose = (/** @type {string | null} */ kind) => {
    cellOf(board.current, cursor)?.focus();
    promote(kind);
  };
  useEscape(() => (promoting ? choose(null) : picked && pick(null)));

  const cell = (/** @type {string} */ square, /** @type {number} */ index) => {
    const piece = placement.get(square);
    const target = targets.includes(square);
    const last = view.lastMove?.includes(square);
    const checked = view.check && piece === pieceOf(side, "k");
    const carried = drag?.from === square;
    const words = [square, piece && nameOf(piece), checked && "in check", target && "legal move", last && "last move"];
    const marks = classes(
      (index + Math.floor(index / 8)) % 2 === 1 && "dark",
      last && "last",
      checked && "checked",
      target && (piece ? "capture" : "target"),
      target && drag?.over === square && "over",
      mayLift(square) && "mine",
      piece && seat !== null && "draggable",
    );
    return html`<button
      key=${square} class=${marks} data-square=${square} tabindex=${square === cursor && !promoting ? 0 : -1}
      aria-label=${words.filter(Boolean).join(", ")} aria-pressed=${mayLift(square) ? square === picked : undefined}
      data-repeatable=${mayLift(square)} onClick=${() => press(square)} onFocus=${() => setCursor(square)}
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
    <div ref=${board} class="squares" role="group" aria-label="Chessboard" onKeyDown=${arrowKeys(8)} ...${handlers}>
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

/**
 * Tracks the move being entered. Once both squares are known, the piece is shown moved before the server answers.
 *
 * @param {import("./position.js").View} view
 * @param {boolean} mayMove
 * @param {(text: string) => Promise<boolean>} play
 */
function useMove(view, mayMove, play) {
  const [begun, setBegun] = useState(
    /** @type {{fen: string, from: string, to?: string, ask?: boolean} | null} */ (null),
  );
  useEffect(() => setBegun((each) => (each?.fen === view.fen ? each : null)), [view.fen]);
  const draft = mayMove && begun?.fen === view.fen ? begun : null;
  const { placement, side } = readFen(view.fen);
  const mover = draft && placement.get(draft.from);
  if (draft?.to && mover) placement.set(draft.to, mover).delete(draft.from);
  const picked = draft && !draft.to ? draft.from : null;
  const legal = (/** @type {string} */ prefix) => view.legal.filter((uci) => uci.startsWith(prefix));

  /** @type {(text: string, from: string, to: string) => Promise<void>} */
  const send = async (text, from, to) => {
    const sent = { fen: view.fen, from, to };
    setBegun(sent);
    if (!(await play(text))) setBegun((each) => (each === sent ? null : each));
  };
  return {
    placement,
    side,
    picked,
    promoting: Boolean(draft?.ask),
    targets: picked
      ? [...legal(picked).map((uci) => uci.slice(2, 4)), ...castlings(view, picked).map(({ rook }) => rook)]
      : [],
    /** @param {string} square */
    mayLift(square) {
      const piece = placement.get(square);
      return mayMove && !draft?.to && piece !== undefined && sideOf(piece) === side;
    },
    /** @param {string | null} from */
    pick: (from) => setBegun(from ? { fen: view.fen, from } : null),
    /** @type {(from: string, to: string) => void} */
    aim(from, square) {
      const to = castlings(view, from).find(({ rook }) => rook === square)?.king ?? square;
      const moves = legal(from + to);
      if (moves.length > 1) setBegun({ fen: view.fen, from, to, ask: true });
      else if (moves.length === 1) send(moves[0], from, to);
      else {
        // The server says what is wrong with it.
        setBegun(null);
        play(from + to);
      }
    },
    /** @param {string | null} kind null takes the move back */
    promote: (kind) => (kind && draft?.to ? send(draft.from + draft.to + kind, draft.from, draft.to) : setBegun(null)),
  };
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
