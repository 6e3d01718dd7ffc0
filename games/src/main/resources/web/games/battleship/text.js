// Picks the sentences for a shot and for the headline. Each player is addressed as Calico Jack.
import { marked } from "./fleet.js";
import TEXT from "./text.json" with { type: "json" };

/**
 * Describes a seat's last shot. The comments for an outcome rotate, so none is used twice in a row.
 *
 * @param {import("./fleet.js").Shot} shot
 * @param {import("./fleet.js").Props & {board: import("./fleet.js").Board}} props
 */
export function describeShot(shot, { view, seat, name, board }) {
  const rows = view.boards[1 - shot.seat];
  const sunk = board.ships.length - view.afloat[1 - shot.seat].length;
  const count = { miss: marked(rows, "M").length, hit: marked(rows, "HX").length - sunk, sunk }[shot.outcome];
  const lines = (seat === null ? TEXT.watchedShots : seat === shot.seat ? TEXT.ownShots : TEXT.opponentShots)[
    shot.outcome
  ];
  const withShip = (/** @type {string} */ line) => line.replace("{ship}", shot.ship ?? "");
  return {
    fact: `${seat === shot.seat ? "You" : name(shot.seat)} fired at ${shot.at}: ${withShip(TEXT.outcomes[shot.outcome])}`,
    comment: withShip(lines[(count - 1) % lines.length]),
  };
}

/**
 * Returns the headline for the current state of the game.
 *
 * @param {import("./fleet.js").Props} props
 */
export function headline({ view, update, seat, mayMove, premove, replay }) {
  if (view.phase === "over") {
    const winner = update.result?.winner ?? null;
    return (winner === null || seat === null ? TEXT.ended : winner === seat ? TEXT.won : TEXT.lost).headline;
  }
  const looksOn = seat === null || Boolean(replay);
  if (view.phase === "placing") return looksOn ? "The fleets take position…" : "Hidden. Now wait for Barnet…";
  if (looksOn) return "Guns off Negril Point";
  if (premove?.queued) return `Next shot: ${premove.queued.at}. Stand by…`;
  return mayMove ? "Pick your mark, Captain." : "Heads down! They are aiming…";
}
