// The firing phase: the target, the scoreboard and the player's own board, above the latest shots.
import { classes, html, label, useOneAtATime } from "parlour";
import { knownShips, lastShots, marked } from "./fleet.js";
import { Horizon, ShipPicture, Mark } from "./pictures.js";
import { FleetBoard } from "./board.js";
import { headline, describeShot } from "./text.js";

/** @typedef {import("./fleet.js").Props & {board: import("./fleet.js").Board}} Props */

const MARK_OF = { miss: "M", hit: "H", sunk: "X" };

/** @param {Props} props */
export function Firing(props) {
  const { update, view, seat, mayMove, move, premove, name, say, announce, replay, board } = props;
  const shots = lastShots(view, board);
  const near = seat ?? 0;
  const far = 1 - near;

  const fire = useOneAtATime(async (/** @type {string} */ at) => {
    if (!marked(view.boards[far], ".").includes(at)) return say(`You have already fired at ${at}. Pick another cell.`);
    if (premove?.sent) return;
    if (mayMove) await move({ kind: "fire", at });
    else if (view.phase !== "firing") say(`Hold your fire: it is ${name(far)}'s move.`);
    else if (premove?.queued?.at === at) premove.cancel();
    else if (premove) {
      premove.queue({ kind: "fire", at }, { name: `Your shot at ${at}` });
      announce(`You will fire at ${at} when your turn comes. Escape cancels it.`);
    }
  });
  const sideOf = (/** @type {number} */ owner) => {
    const known = knownShips(view, owner, board);
    const ships = known.filter((ship) => view.afloat[owner].includes(ship.name));
    const underFire = view.phase === "firing" && update.toMove.includes(1 - owner);
    return html`<div class=${classes("side", owner === far ? "far" : "near", underFire && "under-fire")}>
      <h3>${owner === seat ? "Your fleet" : html`<bdi>${name(owner)}</bdi>'s fleet`}</h3>
      <${FleetBoard} rows=${view.boards[owner]} ships=${ships} sunk=${known.filter((ship) => !ships.includes(ship))}
        latest=${shots.find((shot) => shot.seat !== owner)}
        queued=${owner === far ? premove?.queued?.at : undefined}
        fire=${seat === 1 - owner && !replay && view.phase !== "over" ? fire : undefined} />
    </div>`;
  };

  return html`<${Horizon} />
    <div class=${classes("battle", seat !== null && "seated")}>
      <h2>${headline(props)}</h2>
      ${sideOf(far)}
      <${Scoreboard} view=${view} board=${board} sides=${[near, far]} name=${(/** @type {number} */ each) => (each === seat ? "You" : name(each))} />
      ${sideOf(near)}
      <p class="legend" aria-hidden="true">
        ${Object.entries(MARK_OF).map(([outcome, mark]) => html`<span><${Mark} mark=${mark} />${outcome}</span>`)}
      </p>
      <div class="shot-log" role="log" aria-label="Latest shots">
        ${shots.map((shot) => {
          const { fact, comment } = describeShot(shot, props);
          return html`<p key=${`${shot.seat} ${shot.at}`}>
            <${Mark} mark=${MARK_OF[shot.outcome]} />
            <span><b>${fact}</b> <i>${comment}</i></span>
          </p>`;
        })}
      </div>
    </div>`;
}

/**
 * The table of ships and shots. Each player's column is next to that player's board.
 *
 * @param {Pick<Props, "view" | "board" | "name"> & {sides: number[]}} props
 */
function Scoreboard({ view, board, sides, name }) {
  /** @type {(heading: string, of: (seat: number) => unknown) => unknown} */
  const row = (heading, of) =>
    html`<tr>
      <td>${of(sides[0])}</td>
      <th scope="row">${heading}</th>
      <td class="far">${of(sides[1])}</td>
    </tr>`;
  const shipStatus = (/** @type {import("./fleet.js").Ship} */ ship) => (/** @type {number} */ seat) =>
    view.afloat[seat].includes(ship.name)
      ? html`<span role="img" aria-label="afloat" style=${{ "--length": String(ship.length) }}>
          <${ShipPicture} length=${ship.length} across />
        </span>`
      : html`<em>sunk</em>`;
  const heading = (/** @type {number} */ seat) =>
    html`<th scope="col"><bdi title=${name(seat)}>${name(seat)}</bdi></th>`;
  return html`<table class="scoreboard">
    <caption>Scoreboard</caption>
    <thead>
      <tr>${heading(sides[0])}<td />${heading(sides[1])}</tr>
    </thead>
    <tbody>${board.ships.map((ship) => row(label(ship.name), shipStatus(ship)))}</tbody>
    <tbody class="tallies">
      ${row("Afloat", (seat) => view.afloat[seat].length)}
      ${row("Shots fired", (seat) => marked(view.boards[1 - seat], "MHX").length)}
      ${row("Hits made", (seat) => marked(view.boards[1 - seat], "HX").length)}
    </tbody>
  </table>`;
}
