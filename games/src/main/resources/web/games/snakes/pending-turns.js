// Holds the player's turns that the server's view does not show yet, and predicts where they lead.
import { bodyOf, headingOf, neighbour, rotate } from "./field.js";

/** @typedef {import("./field.js").Direction} Direction */
/** @typedef {import("./field.js").View} View */

/**
 * @typedef {object} Turn
 * @property {Direction} to
 * @property {number} step the step at which it is meant to be made
 * @property {number} [n] the input's number, once it is sent
 * @property {number} [ackedAt] the step at which the server was first seen to have it
 */

/** Keys that are pressed faster than the snake moves count for this many steps ahead. */
const MOST_STEPS_AHEAD = 2;

export class PendingTurns {
  /** @type {Turn[]} */
  #turns = [];

  /** @param {number} seat */
  constructor(seat) {
    this.seat = seat;
  }

  /** @param {View} view gives the direction in which the snake goes after all its turns */
  facing(view) {
    return this.#turns.at(-1)?.to ?? headingOf(view, this.seat);
  }

  /**
   * Plans a turn for a step, or for the first free one after it. A turn that the rules would ignore is left out.
   *
   * @param {View} view
   * @param {Direction} to
   * @param {number} step
   */
  add(view, to, step) {
    // Until the first move, a key replaces the last, so that trying the keys out does no harm.
    if (view.step === 0 && step === 1) this.#turns = this.#turns.filter(({ n }) => n !== undefined);
    const facing = this.facing(view);
    const free = Math.max(step, (this.#turns.at(-1)?.step ?? 0) + 1);
    if (facing && to !== facing && to !== rotate(facing, 2) && free <= step + MOST_STEPS_AHEAD)
      this.#turns.push({ to, step: free });
  }

  /**
   * Sends the turns that are meant for this step or an earlier one.
   *
   * @param {number} step
   * @param {import("./field.js").Props["steer"]} steer
   */
  sendDue(step, steer) {
    for (const turn of this.#turns) {
      if (turn.n === undefined && turn.step <= step) turn.n = steer({ kind: "steer", to: turn.to });
    }
  }

  /**
   * Forgets the turns that a view shows. One that is acknowledged may still wait a step behind another, and one that
   * is a second overdue has been lost.
   *
   * @param {View} view
   * @param {number} [ack]
   */
  reconcile(view, ack = 0) {
    const heading = headingOf(view, this.seat);
    for (const turn of this.#turns) {
      if (turn.n !== undefined && turn.n <= ack) turn.ackedAt ??= view.step;
    }
    const made = this.#turns.findIndex(({ to, ackedAt }) => ackedAt !== undefined && to === heading);
    this.#turns = this.#turns
      .slice(made + 1)
      .filter(({ step, ackedAt }) => heading && view.step <= (ackedAt === undefined ? step + view.speed : ackedAt + 1));
  }

  /**
   * Gives the cells that the head will enter up to a step, the last first. It stops short of a wall or a snake,
   * because only the server says who has crashed.
   *
   * @param {View} view
   * @param {number} last
   */
  predict(view, last) {
    const bodies = view.snakes.map((_, seat) => bodyOf(view, seat));
    const turns = [...this.#turns];
    const path = [bodies[this.seat][0]];
    let heading = headingOf(view, this.seat);
    for (let step = view.step + 1; heading && step <= last; step++) {
      if (turns[0]?.step <= step) heading = turns.shift()?.to ?? heading;
      const next = neighbour(view, path[0], heading);
      if (next === undefined || bodies.some((body) => body.slice(0, view.step - step).includes(next))) break;
      path.unshift(next);
    }
    return path.slice(0, -1);
  }
}
