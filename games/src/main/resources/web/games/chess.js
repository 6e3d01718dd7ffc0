// Chess's entry module: the board with its side panel, and the options form.
import { Choice, html, label, useEffect, useOneAtATime, useState } from "parlour";
import { Squares } from "./chess/board.js";
import { PieceGradients } from "./chess/piece.js";
import { SIDES, START, readFen, describeMove } from "./chess/position.js";
import { ScoreSheet, CapturedPieces, TypedMove } from "./chess/score-sheet.js";
import TEXT from "./chess/text.json" with { type: "json" };

export const sides = SIDES;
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

/** @param {import("parlour").BoardProps<import("./chess/position.js").View>} props */
export function Board({ room, update, view, seat, mayMove, move, name, say, announce, replay }) {
  const [flipped, setFlipped] = useState(false);
  const bottom = ((seat ?? 0) + Number(flipped)) % 2;
  const start = String(room.options.fen ?? START);
  const play = useOneAtATime((/** @type {string} */ text) => move({ kind: "move", text }));
  useEffect(() => {
    const san = view.history.at(-1);
    if (san && view.lastMove) announce(`${SIDES[1 - readFen(view.fen).side]}: ${describeMove(san, view.lastMove)}.`);
  }, [view.fen]);

  const captured = (/** @type {number} */ side, /** @type {string} */ place) =>
    html`<${CapturedPieces} side=${side} name=${name(side)} place=${place} start=${start} view=${view} />`;
  return html`<div class="chess square-board">
    <${PieceGradients} />
    ${captured(1 - bottom, "far")}
    <${Squares} view=${view} bottom=${bottom} seat=${update.result ? null : seat} mayMove=${mayMove} play=${play} say=${say} />
    ${captured(bottom, "near")}
    <div class="side-panel">
      <header>
        <h2>Moves</h2>
        ${view.check && !update.result && html`<b class="check">Check</b>`}
        <button class="button" aria-label="Flip the board" onClick=${() => setFlipped(!flipped)}>Flip</button>
      </header>
      <${ScoreSheet} start=${start} history=${view.history} replay=${replay} />
      ${room.options.variant === "relaxed" && html`<small class="quiet">Relaxed rules: take the king to win.</small>`}
      ${seat !== null && !update.result && html`<${TypedMove} mayMove=${mayMove} play=${play} />`}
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
