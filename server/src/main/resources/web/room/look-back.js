// Shows an earlier position of a room's game: its board, the controls that step, and the sign that this is the past.
import { classes, html, useCallback, useEffect, useMemo, useRef } from "parlour";
import { StepButtons, stepsFrom, useStepKeys } from "./steps.js";

/** @typedef {import("./history.js").History} History */

const GRID = ".present [role=group]";

/** @param {History} history */
function stepsOf({ at, total, seek }) {
  // While the steps count back from the present, the first of them is not known.
  const range =
    at < 0 ? { first: -Infinity, last: -1 } : { first: 0, last: total === undefined ? Infinity : total - 1 };
  const [first, back, forward, last] = stepsFrom({ at, ...range, seek });
  return [{ ...first, go: () => seek(0) }, back, forward, { ...last, go: () => seek(-1) }];
}

/** Says whether the user last pointed at a grid of cells, so that a cell with the focus was not reached by keys. */
function usePointerUsed() {
  const used = useRef(false);
  useEffect(() => {
    // A key that has stepped does not bubble, so it does not count.
    const note = (/** @type {Event} */ event) => {
      used.current = event.type === "pointerdown" && Boolean(/** @type {Element} */ (event.target).closest(GRID));
    };
    const listening = new AbortController();
    addEventListener("pointerdown", note, { capture: true, signal: listening.signal });
    addEventListener("keydown", note, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return used;
}

/**
 * The keys are left to whatever has the focus on the live board, and in the chat. A grid of cells keeps them only for
 * someone who plays by keyboard: after a move by mouse, the left arrow looks back.
 *
 * @param {{history: History}} props
 */
export function LookBackControls({ history }) {
  const steps = stepsOf(history);
  const pointerUsed = usePointerUsed();
  useStepKeys(steps, (target) => {
    const clickedCell = pointerUsed.current && target.matches(`${GRID} button`);
    return target.matches(".present:not([inert]) :not(.listed-move), .chat *, dialog *, input") && !clickedCell;
  });
  return html`<div class="transport look-back" role="group" aria-label="Look back"><${StepButtons} steps=${steps} /></div>`;
}

/** @param {{history: History, yourTurn: boolean, over: boolean}} props */
export function PastAlert({ history, yourTurn, over }) {
  const { shown, total = 0, seek } = history;
  const place = shown?.at ? `step ${shown.at} of ${total - 1}` : "the start";
  return html`<div class=${classes("alert", "past-position", yourTurn && "your-turn")}>
    <p>${(yourTurn || over) && html`<b>${over ? "Game over." : "Your turn."}</b> `}Looking back at ${place}.</p>
    <${StepButtons} steps=${stepsOf(history).slice(1, 3)} />
    <button class="button" onClick=${() => seek(-1)}>Return</button>
  </div>`;
}

const nothing = () => undefined;

/**
 * A second board, which is given what a replay's is, but keeps the player's seat. It neither moves nor speaks.
 *
 * @param {object} props
 * @param {import("parlour").GameModule} props.module
 * @param {Pick<import("parlour").BoardProps<unknown>, "room" | "seat" | "name" | "roundTrip">} props.board the live board's
 * @param {NonNullable<History["shown"]>} props.shown
 * @param {History["seek"]} props.seek
 * @param {unknown} props.present the live view
 */
export function PastBoard({ module, board: { room, seat, name, roundTrip }, shown, seek, present }) {
  const update = useMemo(() => ({ ...shown.frame, type: "update", room: room.room, seq: shown.at, turn: 0 }), [shown]);
  const lastView = useCallback(async () => present, [present]);
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  // On a phone the buttons are far below the board. The alert has its own, so the board can come into view.
  useEffect(() => {
    const past = /** @type {HTMLElement} */ (box.current);
    if (past.getBoundingClientRect().top < 0) past.closest(".room")?.scrollIntoView();
  }, []);
  const still = {
    mayMove: false,
    move: async () => false,
    steer: nothing,
    say: nothing,
    announce: nothing,
    hold: nothing,
  };
  return html`<div class="past" ref=${box} data-frame=${shown.at}>
    <${module.Board} ...${{ room, seat, name, roundTrip, update }} ...${still} view=${update.view} replay=${{ seek, lastView, rate: 0 }} />
  </div>`;
}
