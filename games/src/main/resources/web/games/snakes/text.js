// Puts a match of Snakes into words, for the line above the field and for screen readers.
import { LOOKS } from "./looks.js";
import TEXT from "./text.json" with { type: "json" };

/** @typedef {import("./field.js").Props} Props */

const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"];

/** @param {Props} props gives the whole seconds until the snakes start, which is 0 once they have */
export const secondsToStart = ({ view, update }) =>
  view.step > 0 ? 0 : Math.max(1, Math.ceil((view.startsAt - (update.tick ?? 0)) / view.speed));

/** @param {Props} props */
export const secondsLeft = ({ view }) => Math.max(0, Math.ceil((view.endsAt - view.startsAt - view.step) / view.speed));

/** @param {Props} props says how the player stands, or else how the match does */
export function standingText({ view, seat }) {
  const { mode, snakes, step } = view;
  const own = seat === null ? undefined : snakes[seat];
  const alive = `${snakes.filter(({ length }) => length > 0).length} of ${snakes.length} alive.`;
  if (step === 0) return TEXT.goals[mode];
  if (!own) return mode === "timed" ? TEXT.goals.timed : alive;
  if (own.length === 0) return own.backAt === undefined ? `${TEXT.crashed} ${alive}` : TEXT.comingBack;
  if (mode !== "timed") return alive;
  const level = snakes.some((other) => other !== own && other.eaten === own.eaten);
  return `You are ${level ? "joint " : ""}${PLACES[snakes.filter(({ eaten }) => eaten > own.eaten).length]}.`;
}

/** @param {number} seat */
export const ownSnakeText = (seat) => `Your snake is ${LOOKS[seat].name}, with ${LOOKS[seat].shape}.`;

/** @param {Props} props describes the field for those who cannot see it */
export function summaryText({ view, name }) {
  const snakes = view.snakes.map(
    ({ length, eaten }, seat) => `${name(seat)}: ${length > 0 ? `length ${length}` : "crashed"}, ${eaten} eaten.`,
  );
  return `A field ${view.edge === "wall" ? "with walls" : "whose edges wrap"}. ${snakes.join(" ")}`;
}

/** @param {Props} props gives the crashes worth announcing: the player's own, and those that put a snake out */
export const crashText = ({ update, view, seat, name }) =>
  update.events
    .filter((event) => event.kind === "crashed" && (event.seat === seat || view.mode === "last_alive"))
    .map((event) => (event.seat === seat ? TEXT.crashed : TEXT.otherCrashed.replace("{name}", () => name(event.seat))))
    .join(" ");
