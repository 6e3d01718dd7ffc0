// Puts the table into words: who sits where, what has just happened, and what the player may do.
import { cardName, suitName } from "./cards.js";
import TEXT from "./text.json" with { type: "json" };

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {ReturnType<typeof tableNames>} Names */

/** Play goes clockwise from the bottom of the screen. */
const PLACES = ["bottom", "left", "top", "right"];

/**
 * Names the seats and the sides as the viewer sees them. A watcher sits behind seat 0.
 *
 * @param {import("./scene.js").Props} props
 */
export function tableNames({ seat, name }) {
  const bottom = seat ?? 0;
  const partner = seat === null ? null : (seat + 2) % 4;
  const place = (/** @type {number} */ each) => PLACES[(each + 4 - bottom) % 4];
  const shared = (/** @type {number} */ each) => [0, 1, 2, 3].filter((other) => name(other) === name(each)).length > 1;
  const short = (/** @type {number} */ each) => (each === seat ? "You" : name(each));
  return {
    place,
    short,
    /** Names a seat at the start of a sentence. Players of one name are told apart by their places. */
    who(/** @type {number} */ each) {
      if (each === partner) return "Your partner";
      return each !== seat && shared(each) ? `${name(each)} at the ${place(each)}` : short(each);
    },
    partner,
    /** The viewer's side comes first. */
    teams: [bottom % 2, 1 - (bottom % 2)],
    team: (/** @type {number} */ team) =>
      seat === null ? `${name(team)} & ${name(team + 2)}` : team === seat % 2 ? "We" : "They",
  };
}

/** @param {number} tricks */
export const bidText = (tricks) => (tricks === 0 ? "nil" : String(tricks));

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(sentence: string, values: Record<string, string>) => string} */
const fill = (sentence, values) => sentence.replace(/{(\w+)}/g, (_, key) => values[key]);

/**
 * @param {import("./scene.js").GameEvent} event a bid or a play
 * @param {Names} names
 */
export const eventText = ({ seat = 0, card, tricks = 0 }, names) =>
  card
    ? fill(TEXT.events.played, { name: names.who(seat), card: cardName(card) })
    : fill(TEXT.events.bid, { name: names.who(seat), bid: bidText(tricks) });

/** @type {(events: import("./scene.js").GameEvent[], names: Names) => string} */
export const describeBid = (events, names) =>
  events
    .filter(({ kind }) => kind === "bid")
    .map((event) => eventText(event, names))
    .join(" ");

/** @type {(trick: import("./scene.js").WonTrick, names: Names) => string} */
export const winnerText = ({ winner }, names) => fill(TEXT.events.trickWon, { name: names.who(winner) });

/**
 * Describes the newest card or score, for a screen reader.
 *
 * @param {Scene} scene
 * @param {Names} names
 */
export function describeScene({ scored, scores, handNumber, trick, full }, names) {
  const totals = names.teams.map((team) => `${names.team(team)} ${scores[team]}`).join(", ");
  if (scored) return `Hand ${handNumber} is over. ${totals}.`;
  const played = trick.slice(-1).map((play) => eventText({ kind: "played", ...play }, names));
  return [...played, ...(full ? [winnerText(full, names)] : [])].join(" ");
}

/**
 * Gives the line under the table.
 *
 * @param {Scene} scene
 * @param {number | undefined} mover undefined while the table is catching up
 * @param {number | null} seat
 * @param {Names} names
 */
export function promptText({ phase, scored, handNumber, full, taken, trick, hand }, mover, seat, names) {
  if (scored) return `Hand ${handNumber} is over.`;
  const won = full ?? taken;
  if (mover === undefined) return won ? winnerText(won, names) : "";
  if (mover !== seat) return `${names.who(mover)} is to ${phase === "bidding" ? "bid" : "play"}.`;
  if (phase === "bidding") return "How many tricks will you take?";
  if (trick.length === 0) return "Your lead.";
  const led = suitName(trick[0].card);
  return hand.some((card) => suitName(card) === led)
    ? `Your turn: follow ${led}.`
    : `You have no ${led}: play any card.`;
}

/**
 * Says why a card that the server does not list as legal cannot be played.
 *
 * @param {import("./scene.js").View} view
 * @param {boolean} mayMove
 */
export function whyIllegal({ phase, trick }, mayMove) {
  if (phase === "bidding") return "Cards are played once everyone has bid.";
  if (!mayMove) return "It is not your turn yet.";
  const { must_follow_suit: follow, spades_not_broken: unbroken } = TEXT.refusals;
  return trick.length > 0 ? fill(follow, { suit: suitName(trick[0].card) }) : unbroken;
}
