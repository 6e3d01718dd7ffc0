// The types of Shootout in docs/games.md, and the little that follows from them.

/** @typedef {{name: string, number: number, position: string}} Footballer */
/** @typedef {{name: string, captain: string, players: Footballer[], club?: string}} Team */
/** @typedef {{clubs: Team[], legends: Footballer[][]}} Rosters */
/** @typedef {{call: string, coin: string, winner: number, commentary: string}} Toss */

/**
 * @typedef {object} Play
 * @property {number} round
 * @property {number} attacker
 * @property {string} attack
 * @property {string} defence
 * @property {"goal" | "tackled" | "blocked" | "saved"} outcome
 * @property {string} shooter
 * @property {string} stopper
 * @property {number[]} score
 * @property {string} commentary
 */

/**
 * @typedef {object} View
 * @property {"teams" | "toss" | "play" | "extra_time" | "over"} phase
 * @property {number} round
 * @property {Team[]} teams
 * @property {number} [attacker]
 * @property {string} prompt
 * @property {string[]} choices
 * @property {string} [pending]
 * @property {Toss} [toss]
 * @property {Play[]} history
 */

/** @typedef {import("parlour").BoardProps<View, {kind: string, commentary: string}>} Props */

export const PHASES = 5;
export const EXTRA_TIME = PHASES + 1;

/** @param {Team} team */
export const teamName = (team) => team.name || `${team.captain}'s team`;

/** @param {Footballer} player */
export const positionOf = (player) => player.position.replace("_", "-");

/**
 * Gives the seat that a play scored for, if any. A save is followed by a goal at the other end.
 *
 * @param {Play} play
 */
export const scorer = ({ outcome, attacker }) =>
  outcome === "goal" ? attacker : outcome === "saved" ? 1 - attacker : undefined;
