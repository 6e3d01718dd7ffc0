// Chess's entry module: the board with its side panel, and the options form.
import { Choice, html, label, useEffect, useState } from "parlour";
import { Squares } from "./chess/board.js";
import { useMoveEntry } from "./chess/move-entry.js";
import { PieceGradients } from "./chess/piece.js";
import { SIDES, START, readFen, describeMove } from "./chess/position.js";
import { ScoreSheet, CapturedPieces, QueuedMove, TypedMove } from "./chess/score-sheet.js";
import TEXT from "./chess/text.json" with { type: "json" };

export const sides = SIDES;
export const strengths = 8;
export const exportAs = "pgn";
export const reasons = {
  ...Object.fromEntries(Object.entries(TEXT.reasons).map(([reason, words]) => [reason, label(words)])),
  checkmate: "By checkmate",
  king_taken: "The king was taken",
  stalemate: "By stalemate: there is no legal move, and no check",
  cannot_win: "the other side could not have won by any series of legal moves",
};

/** @type {Record<string, string>} */
const VARIANTS = TEXT.variants;

/** A past position is drawn by a second board, which must face the same way. @type {Set<string>} */
const flippedRooms = new Set();

/** @param {import("parlour").BoardProps<import("./chess/position.js").View>} props */
export function Board(props) {
  const { room, update, view, seat, premove, name, say, announce, replay, lookBack } = props;
  const [, redraw] = useState({});
  const flipped = flippedRooms.has(room.room);
  const flip = () => {
    if (!flippedRooms.delete(room.room)) flippedRooms.add(room.room);
    redraw({});
  };
  const playing = seat !== null && !update.result && !replay;
  const bottom = ((seat ?? 0) + Number(flipped)) % 2;
  const start = String(room.options.fen ?? START);
  const entry = useMoveEntry(props);
  useEffect(() => {
    const san = view.history.at(-1);
    if (san && view.lastMove) announce(`${SIDES[1 - readFen(view.fen).side]}: ${describeMove(san, view.lastMove)}.`);
  }, [view.fen]);

  const captured = (/** @type {number} */ side, /** @type {string} */ place) =>
    html`<${CapturedPieces} side=${side} name=${name(side)} place=${place} start=${start} view=${view} />`;
  return html`<div class="chess square-board">
    <${PieceGradients} />
    ${captured(1 - bottom, "far")}
    <${Squares} view=${view} bottom=${bottom} seat=${playing ? seat : null} entry=${entry} say=${say} />
    ${captured(bottom, "near")}
    <div class="side-panel">
      <header>
        <h2>Moves</h2>
        ${view.check && !update.result && html`<b class="check">Check</b>`}
        <button class="button" aria-label="Flip the board" onClick=${flip}>Flip</button>
      </header>
      <${ScoreSheet} start=${start} history=${view.history} replay=${replay} lookBack=${lookBack} />
      ${room.options.variant === "relaxed" && html`<small class="quiet">Relaxed rules: take the king to win.</small>`}
      ${premove?.queued && html`<${QueuedMove} text=${premove.queued.text} cancel=${premove.cancel} />`}
      ${playing && html`<${TypedMove} play=${entry.type} />`}
    </div>
  </div>`;
}

/** @param {import("parlour").OptionsProps} props */
export function OptionsForm({ options, setOptions }) {
  const variants = Object.keys(VARIANTS).map((variant) => [variant, label(variant)]);
  const setVariant = (/** @type {string} */ variant) => setOptions({ ...options, variant });
  const setFen = (/** @type {{currentTarget: HTMLInputElement}} */ event) =>
    setOptions({ ...options, fen: event.currentTarget.value });
  return html`<div class="chess-options">
    <${Choice} legend="Variant" items=${variants} value=${options.variant} onChange=${setVariant} />
    <small class="quiet" aria-live="polite">${VARIANTS[String(options.variant)]}</small>
    <details>
      <summary>Start from a position${settle(options).fen ? " (given)" : ""}</summary>
      <label class="field">
        The position in FEN. Such a game is not rated.
        <input
          value=${options.fen ?? ""} placeholder="4k3/8/8/8/8/8/4P3/4K3 w" onInput=${setFen}
          autocomplete="off" autocapitalize="off" spellcheck=${false}
        />
      </label>
    </details>
  </div>`;
}

/**
 * A blank FEN means the usual start.
 *
 * @param {import("parlour").Options} options
 */
export const settle = (options) => ({ ...options, fen: String(options.fen ?? "").trim() || undefined });
