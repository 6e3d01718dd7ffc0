// Battleship's entry module: its board, which shows the placing or the firing phase, and its options form.
import { Choice, html, label } from "parlour";
import { Firing } from "./battleship/firing.js";
import { BOARDS } from "./battleship/fleet.js";
import { ShipPicture } from "./battleship/pictures.js";
import { Placing } from "./battleship/placing.js";

export const reasons = { fleet_sunk: "The last ship has gone down" };

/**
 * A replay opens on the placed fleets, just before the first shot.
 *
 * @param {{events: {kind: string}[]}[]} frames
 */
export function openingStep(frames) {
  const firstShot = frames.findIndex(({ events }) => events.some(({ kind }) => kind === "shot"));
  return (firstShot < 0 ? frames.length : firstShot) - 1;
}

/** @param {import("./battleship/fleet.js").Props} props */
export function Board(props) {
  const { room, view, seat, replay } = props;
  const board = BOARDS[String(room.options.board)];
  const Phase = seat !== null && !replay && view.toPlace?.length ? Placing : Firing;
  return html`<div class="battleship night" style=${{ "--size": String(board.size) }} data-phase=${view.phase}>
    <${Phase} key=${room.room} ...${props} board=${board} />
  </div>`;
}

/** @param {import("parlour").OptionsProps} props */
export function OptionsForm({ options, setOptions }) {
  const { size, ships, about } = BOARDS[String(options.board)];
  const items = Object.entries(BOARDS).map(([word, each]) => [word, `${label(word)} ${each.size}×${each.size}`]);
  const choose = (/** @type {string} */ board) => setOptions({ ...options, board });
  return html`<div class="battleship terms">
    <${Choice} legend="Board" items=${items} value=${options.board} onChange=${choose} />
    <div class="fleet-summary" aria-live="polite">
      <p>${about} Each side hides ${ships.length} ships in ${size * size} cells.</p>
      <ul>
        ${ships.map(
          ({ name, length }) =>
            html`<li style=${{ "--length": String(length) }}>
              <${ShipPicture} length=${length} across />${label(name)} (${length})
            </li>`,
        )}
      </ul>
    </div>
  </div>`;
}
