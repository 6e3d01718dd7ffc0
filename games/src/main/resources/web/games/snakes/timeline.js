// Turns the server's ticks into a scene for any moment. Other snakes are shown a little in the past, between two known
// steps. The player's own is shown in the future, where a key that is pressed now will find it.
import { bodyOf, directionBetween } from "./field.js";
import { PendingTurns } from "./pending-turns.js";
import { TickClock } from "./tick-clock.js";

/** @typedef {import("./field.js").Props} Props */
/** @typedef {import("./field.js").View} View */
/** @typedef {import("./field.js").Direction} Direction */
/** @typedef {{view: View, events: import("./field.js").SnakesEvent[]}} Known */
/** @typedef {import("./field.js").SnakesEvent & {body: number[], at: number}} Effect */

/**
 * A snake as it is drawn: the part of a path between two indexes, which have fractions.
 *
 * @typedef {{seat: number, path: number[], head: number, tail: number, facing?: Direction}} Figure
 */

/**
 * @typedef {object} Scene
 * @property {View} view
 * @property {Figure[]} figures
 * @property {number[]} food
 * @property {(Effect & {progress: number})[]} effects
 * @property {number | null} spotlight the seat whose snake is pointed out
 * @property {boolean} still nothing will change before the next update
 */

const STEPS_KEPT = 32;
export const EFFECT_MS = 800;
/** Added to the measured jitter, for the time between two frames. */
const SLACK_MS = 15;
/** When ticks stop coming, the player's own snake goes on for this long. */
const OVERRUN_MS = 250;
/** The most of a step by which a turn is sent early, so that jitter does not make it miss its tick. */
const MOST_MARGIN = 0.4;
const SPOTLIGHT_SECONDS = 1;

export class Timeline {
  /** @type {Known[]} */
  #known = [];
  /** @type {Effect[]} */
  #effects = [];
  /** The step, with a fraction, at which the other snakes were last shown. */
  #shown = 0;
  #shownAt = 0;
  /** The steps between a tick's arrival and the player's own snake. It follows the round trip slowly. */
  #lead = 0;
  /** The last step at which the player could not see their snake move. */
  #startedAt = 0;
  #props;
  #clock;
  #turns;

  /** @param {Props} props */
  constructor(props) {
    this.#props = props;
    this.#clock = new TickClock(1000 / props.view.speed);
    this.#turns = props.seat === null ? null : new PendingTurns(props.seat);
  }

  /**
   * Takes the board's newest properties.
   *
   * @param {Props} props
   * @param {number} now
   */
  note(props, now) {
    const { update, view } = props;
    const before = this.#known.length > 0 ? this.#props.update : undefined;
    this.#props = props;
    if (update === before) return;
    if (update.paused) this.#clock.restart();
    else if (update.tick !== before?.tick || before?.paused) this.#clock.note(update.tick ?? 0, now);
    if (!before || update.paused || (props.seat !== null && view.snakes[props.seat].length === 0))
      this.#startedAt = view.step;
    const last = this.#known.at(-1)?.view.step ?? -Infinity;
    if (view.step < last || view.step > last + STEPS_KEPT) {
      this.#known = [];
      this.#effects = [];
    }
    this.#known = [...this.#known, { view, events: [...update.events] }].slice(-STEPS_KEPT);
    this.#turns?.reconcile(view, update.ack);
  }

  /**
   * Turns the player's snake in the cell in which its head is shown.
   *
   * @param {Direction} to
   * @param {number} now
   */
  turn(to, now) {
    const { view, mayMove } = this.#props;
    if (!mayMove) return;
    this.#turns?.add(view, to, Math.max(view.step, Math.floor(this.#ownStep(now))) + 1);
    this.sendDueTurns(now);
  }

  /**
   * Sends each turn when it will arrive neither too late for its tick nor in time for the one before.
   *
   * @param {number} now
   */
  sendDueTurns(now) {
    const { update, mayMove, steer } = this.#props;
    if (mayMove && !update.paused) this.#turns?.sendDue(this.#ownStep(now) + 1 - 2 * this.#margin(), steer);
  }

  /**
   * @param {number} now
   * @returns {Scene}
   */
  scene(now) {
    const { view: latest, update, seat, replay } = this.#props;
    this.#advance(now);
    const index = this.#known.findIndex(({ view }) => view.step >= this.#shown);
    const { view } = this.#known[index];
    this.#startEffects(index, now);
    const figures = view.snakes.flatMap((_, each) =>
      each === seat ? this.#ownFigure(now) : this.#figure(each, index, [], this.#shown),
    );
    const own = figures.find((figure) => figure.seat === seat);
    const swallowed = own?.path.slice(Math.round(own.head), Math.ceil(own.tail)) ?? [];
    const fresh = latest.step < this.#startedAt + SPOTLIGHT_SECONDS * latest.speed;
    const stopped = Boolean(update.result ?? update.paused ?? replay?.rate === 0);
    return {
      view,
      figures,
      food: view.food.filter((cell) => !swallowed.includes(cell)),
      effects: this.#effects.map((effect) => ({ ...effect, progress: (now - effect.at) / EFFECT_MS })),
      spotlight: fresh && !update.result ? seat : null,
      still: stopped && this.#shown === latest.step && this.#effects.length === 0,
    };
  }

  /** @param {number} now */
  #advance(now) {
    const { view, update, replay, roundTrip } = this.#props;
    const { period, jitter } = this.#clock;
    const elapsed = (now - this.#shownAt) / period;
    this.#shownAt = now;
    const lead = roundTrip() / period + this.#margin();
    this.#lead += Math.max(-elapsed / 5, Math.min(elapsed / 5, lead - this.#lead));
    const live = () => this.#clock.read(now) - view.startsAt - 1 - (jitter + SLACK_MS) / period;
    const played = () => Math.max(view.step - 1, this.#shown + elapsed * (replay?.rate ?? 0));
    const wanted = update.paused || replay?.rate === 0 ? view.step : replay ? played() : Math.max(this.#shown, live());
    this.#shown = Math.max(this.#known[0].view.step, Math.min(view.step, wanted));
  }

  #margin() {
    return Math.min(MOST_MARGIN, (this.#clock.jitter + SLACK_MS) / this.#clock.period);
  }

  /** @param {number} now gives the step, with a fraction, that the player's own snake has reached */
  #ownStep(now) {
    const { view, update } = this.#props;
    if (update.paused || update.result) return view.step;
    const furthest = view.step + OVERRUN_MS / this.#clock.period;
    return Math.min(furthest, this.#clock.read(now) - view.startsAt) + this.#lead;
  }

  /** @param {number} now */
  #ownFigure(now) {
    const { view, update } = this.#props;
    const turns = /** @type {PendingTurns} */ (this.#turns);
    // Half a step back, the head is over the cell in which a key would turn it.
    const step = update.paused || update.result ? view.step : Math.max(0, this.#ownStep(now) - 0.5);
    const figures = this.#figure(turns.seat, this.#known.length - 1, turns.predict(view, Math.ceil(step)), step);
    return figures.map((figure) => ({ ...figure, facing: turns.facing(view) }));
  }

  /**
   * @param {number} seat
   * @param {number} index of the known step that has its body
   * @param {number[]} ahead predicted cells in front of that body
   * @param {number} step
   * @returns {Figure[]} none if the snake is off the field
   */
  #figure(seat, index, ahead, step) {
    const { view } = this.#known[index];
    const body = bodyOf(view, seat);
    if (body.length === 0) return [];
    const before = this.#known[index - 1]?.view;
    const vacated = before?.step === view.step - 1 ? bodyOf(before, seat).slice(body.length - 1, body.length) : [];
    const path = [...ahead, ...body, ...vacated];
    const head = Math.min(Math.max(0, view.step + ahead.length - step), path.length - 1);
    const facing = directionBetween(view, path[Math.floor(head) + 1], path[Math.floor(head)]);
    return [{ seat, path, head, tail: Math.min(path.length - 1, head + body.length - 1), facing }];
  }

  /**
   * Starts the effects of the steps that are now shown, and at once those of the player's own snake.
   *
   * @param {number} shownIndex
   * @param {number} now
   */
  #startEffects(shownIndex, now) {
    this.#effects = this.#effects.filter(({ at }) => now - at < EFFECT_MS);
    this.#known.forEach((known, index) => {
      const due = known.events.filter(({ seat }) => index <= shownIndex || seat === this.#props.seat);
      const before = this.#known[index - 1]?.view;
      known.events = known.events.filter((event) => !due.includes(event));
      this.#effects.push(
        ...due.map((event) => ({ ...event, body: before ? bodyOf(before, event.seat) : [], at: now })),
      );
    });
  }
}
