// Life Duel's entry module: the board with its preview of the next generation, and the buttons that send a move.
import { classes, html, label, useEffect, useOneAtATime, useState } from "parlour";
import { CellBoard } from "./life-duel/board.js";
import { usePause } from "./life-duel/pause.js";
import {
  cellOf,
  EMPTY,
  moveOf,
  nameOf,
  sacrificesNeeded,
  pairOf,
  pressed,
  preview,
} from "./life-duel/move-selection.js";
import TEXT from "./life-duel/text.json" with { type: "json" };

export const reasons = { extinct: label(TEXT.reasons.extinct), population: label(TEXT.reasons.population) };

/** @typedef {import("./life-duel/move-selection.js").MoveSelection} MoveSelection */
/** @typedef {{seat: number, action: "kill" | "birth" | "pass", at?: number[], sacrifice: number[][]}} Played */
/** @typedef {{rows: string[], next: string[], population: number[], turnsLeft: number, lastMove?: Played}} View */

/** @param {import("parlour").BoardProps<View>} props */
export function Board({ view, update, seat, mayMove, move, name, say, announce, replay }) {
  const [draft, setDraft] = useState({ turn: -1, selection: /** @type {MoveSelection | null} */ (null) });
  const [zoomed, setZoomed] = useState(false);
  const [ahead, setAhead] = useState(false);
  const me = seat ?? 0;
  const selection = mayMove && draft.turn === update.turn ? draft.selection : null;
  const setSelection = (/** @type {MoveSelection | null} */ made) => setDraft({ turn: update.turn, selection: made });
  const pause = usePause(update.turn);
  const paused = update.result ? null : pause.outcome;
  const cells = paused?.cells ?? [...view.rows.join("")];
  const afterPass = [...view.next.join("")];
  const still = Boolean(update.result || paused);
  const next = still ? cells : selection ? preview(selection, cells, me) : afterPass;
  const count = (/** @type {string[]} */ board) =>
    [0, 1].map((each) => board.filter((owner) => owner === String(each)).length);
  const [population, coming] = [cells, next].map(count);
  const who = (/** @type {number} */ each) => (each === seat ? "You" : name(each));
  const lastMove = paused?.move ?? view.lastMove;
  const news = lastMove ? `${who(lastMove.seat)} ${describeMove(lastMove)}.` : "Nobody has moved yet.";
  const tally = (/** @type {number[]} */ counts) => counts.map((count, each) => `${who(each)} ${count}`).join(", ");
  const spoken = selection ? `${advice(selection)} Next: ${tally(coming)}.` : `${news} ${tally(population)}.`;
  useEffect(() => (update.result ? undefined : announce(spoken)), [spoken]);

  const press = (/** @type {number} */ cell) => {
    if (paused && mayMove) return pause.end();
    if (!mayMove) return seat !== null && !update.result ? say("It is not your turn yet.") : undefined;
    const selected = selection?.at === cell || selection?.sacrifice.includes(cell);
    if (!ahead || selected || cells[cell] === next[cell]) return setSelection(pressed(selection, cell, cells, me));
    // Moves are made on the present board, where this cell is not what it looks like.
    setAhead(false);
    const truth = cells[cell] === EMPTY ? "is not born yet" : "is still alive";
    return say(`${nameOf(cell)} ${truth}. This is the board that you move on.`);
  };
  const send = useOneAtATime(async (/** @type {MoveSelection | null} */ made) => {
    setAhead(false);
    pause.expect({
      cells: made ? next : afterPass,
      move: made
        ? { seat: me, action: made.kind, at: pairOf(made.at), sacrifice: made.sacrifice.map(pairOf) }
        : { seat: me, action: "pass", sacrifice: [] },
    });
    if (!(await move(made ? moveOf(made) : { kind: "pass" }))) pause.end();
  });
  const lookAhead = () => {
    pause.end();
    setAhead(!ahead);
  };
  const escape = (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && setSelection(null);
  const last = lastMove?.at ? [lastMove.at, ...lastMove.sacrifice].map(cellOf) : [];
  return html`<div class=${classes("life-duel", zoomed && "zoomed", ahead && "ahead", paused && "paused")} onKeyDown=${escape}>
    <div class="populations">
      ${[me, 1 - me].map(
        (each) =>
          html`<${Population} seat=${each} name=${who(each)} now=${population[each]} next=${!still && coming[each]} />`,
      )}
    </div>
    <${CellBoard} cells=${cells} next=${next} selection=${selection} last=${last} onPress=${press}
      whose=${(/** @type {number} */ each) => (each === seat ? "yours" : `${name(each)}'s`)} />
    <div class="side-panel">
      ${seat !== null && !update.result && !replay && html`<${MoveButtons} selection=${selection} mayMove=${mayMove} paused=${Boolean(paused)} send=${send} clear=${() => setSelection(null)} />`}
      <div class="row">
        ${!update.result && html`<button class="button" aria-pressed=${ahead} onClick=${lookAhead}>Next generation only</button>`}
        <button class="button zoom" aria-pressed=${zoomed} onClick=${() => setZoomed(!zoomed)}>Zoom</button>
      </div>
      <p>${!update.result && html`<b>${view.turnsLeft} ${view.turnsLeft === 1 ? "turn" : "turns"} left in all</b><br />`}${news}</p>
      <ul class="key">
        <li><span><i class=${`cell seat-${me}`} /></span>lives on</li>
        <li><span><i class=${`cell seat-${me} dies`} /></span>dies next</li>
        <li><span><i class=${`cell seat-${me} born`} /></span>is born next</li>
        <li><span class="last" />last move</li>
      </ul>
    </div>
  </div>`;
}

/** @param {{seat: number, name: string, now: number, next: number | false}} props */
const Population = ({ seat, name, now, next }) =>
  html`<p class=${`population seat-${seat}`}>
    <i class="cell" /><bdi>${name}</bdi>
    <span><b class="figure">${now}</b> <small>${next === false ? "alive" : `next ${next}`}</small></span>
  </p>`;

/**
 * The buttons stay focusable while they are of no use, so that the keyboard keeps its place between turns.
 *
 * @param {{selection: MoveSelection | null, mayMove: boolean, paused: boolean, send: (selection: MoveSelection | null) => void, clear: () => void}} props
 *   `send` takes null for a pass
 */
function MoveButtons({ selection, mayMove, paused, send, clear }) {
  const button = (/** @type {string} */ text, /** @type {(() => void) | null} */ act, style = "") =>
    html`<button class=${`button ${style}`} aria-disabled=${!act} onClick=${act}>${text}</button>`;
  const idle = mayMove ? "Pick any live cell to kill it, or an empty one for a birth." : "Your opponent is thinking…";
  return html`<div class="actions">
    <p>${selection ? advice(selection) : paused ? "This is where your move led." : idle}</p>
    ${button("Confirm", selection && sacrificesNeeded(selection) === 0 ? () => send(selection) : null, "primary")}
    ${button("Clear", selection && clear)}
    ${button("Pass", mayMove && !selection ? () => send(null) : null)}
  </div>`;
}

/** @param {MoveSelection} selection */
function advice(selection) {
  const at = nameOf(selection.at);
  if (selection.kind === "kill") return `Kill ${at}? The board shows what would follow.`;
  return sacrificesNeeded(selection) === 0
    ? `Give birth at ${at}, for ${selection.sacrifice.map(nameOf).join(" and ")}?`
    : `A birth at ${at}: pick ${sacrificesNeeded(selection) === 1 ? "one more" : "two"} of your cells to sacrifice.`;
}

/** @param {Played} played */
function describeMove({ action, at, sacrifice }) {
  const [target, ...given] = (at ? [at, ...sacrifice] : []).map(cellOf).map(nameOf);
  return TEXT.moves[action].replace("{at}", target).replace("{sacrifice}", given.join(" and "));
}
