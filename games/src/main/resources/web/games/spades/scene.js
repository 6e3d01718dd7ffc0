// Numbers the moments of a game as steps, and rebuilds from a view what the table showed at a recent step.
import { RANKS, sorted } from "./cards.js";

/** @typedef {{seat: number, card: string}} Play */
/** @typedef {{cards: Play[], winner: number}} WonTrick */
/** @typedef {{bids: number[], tricks: number[], points: number[], bags: number[]}} SheetRow */
/** @typedef {{kind: string, seat?: number, card?: string, tricks?: number, timedOut?: boolean}} GameEvent */
/** @typedef {import("parlour").BoardProps<View, GameEvent>} Props */

/**
 * @typedef {object} View
 * @property {"bidding" | "playing" | "over"} phase
 * @property {number} handNumber
 * @property {number} dealer
 * @property {string[]} hand
 * @property {string[][]} [hands]
 * @property {(number | null)[]} bids
 * @property {number[]} tricks
 * @property {Play[]} trick
 * @property {Play[]} played
 * @property {WonTrick} [lastTrick]
 * @property {number[]} scores
 * @property {number[]} bags
 * @property {SheetRow[]} sheet
 * @property {number} target
 */

/**
 * The view as it was at one step, with these additions.
 *
 * @typedef {object} SceneDetails
 * @property {WonTrick} [full] the trick on the table, once it has four cards
 * @property {WonTrick} [taken] the trick that is on its way to its winner
 * @property {boolean} scored the hand is over, and its score is shown
 */

/** @typedef {View & SceneDetails} Scene */

/** A trick is shown with none to four cards. */
const TRICK_STEPS = 5;
const LAST_TRICK = 12 * TRICK_STEPS;
/** After the last trick has gone to its winner, one more step shows the score. */
const SCORED = 13 * TRICK_STEPS + 1;
const HAND_STEPS = SCORED + 1;
const BAG_LIMIT = 10;

/**
 * Gives the earliest step that a view holds enough to rebuild, and the step that it has reached.
 *
 * @param {View} view
 * @param {boolean} linger ends on a full trick or a hand's score, where the view has already cleared the table
 */
export function stepsOf({ handNumber, played, bids, sheet }, linger) {
  const start = (handNumber - 1) * HAND_STEPS;
  if (sheet.length === handNumber) return { first: start + LAST_TRICK, last: start + SCORED };
  // Until this hand has a trick of its own, `lastTrick` is the last of the hand before.
  const first = start > 0 && played.length < 4 ? start - HAND_STEPS + LAST_TRICK : start;
  const last = start + played.length + Math.floor(played.length / 4);
  const cleared = played.length > 0 ? played.length % 4 === 0 : start > 0 && bids.every((bid) => bid === null);
  return { first, last: linger && cleared ? last - 1 : last };
}

/**
 * @param {View} view
 * @param {number | null} seat
 * @param {number} step within {@link stepsOf} the view
 * @returns {Scene}
 */
export function sceneAt(view, seat, step) {
  const handNumber = Math.floor(step / HAND_STEPS) + 1;
  const at = step % HAND_STEPS;
  const scored = at === SCORED;
  const source = handNumber <= view.sheet.length ? endOfHand(view, handNumber, scored) : view;
  const onTable = scored ? 0 : at % TRICK_STEPS;
  // `played` may lack the hand's earlier tricks, so cards are counted from its end.
  const total = 4 * source.tricks.reduce((sum, count) => sum + count) + source.trick.length;
  const shown = source.played.length - (total - 4 * Math.floor(at / TRICK_STEPS) - onTable);
  const start = shown - onTable;
  const coming = source.played.slice(shown);
  const untaken = wonTricks(source.played.slice(start));
  const held = (/** @type {string[]} */ cards, /** @type {number | null} */ owner) =>
    sorted([...cards, ...coming.filter((play) => play.seat === owner).map((play) => play.card)]);
  const before = wonTricks(source.played.slice(0, start)).at(-1);
  return {
    ...source,
    hand: held(source.hand, seat),
    hands: source.hands?.map(held),
    tricks: source.tricks.map((count, each) => count - untaken.filter(({ winner }) => winner === each).length),
    trick: source.played.slice(start, shown),
    lastTrick: before ?? (untaken.length === 0 ? view.lastTrick : undefined),
    full: onTable === 4 ? untaken[0] : undefined,
    taken: onTable === 0 && !scored ? before : undefined,
    scored,
  };
}

/**
 * Rebuilds the view at the end of the last finished hand, with only its last trick in `played`.
 *
 * @param {View} view
 * @param {number} handNumber
 * @param {boolean} scored whether the scores include that hand
 * @returns {View}
 */
function endOfHand(view, handNumber, scored) {
  const { bids, tricks, points, bags } = view.sheet[handNumber - 1];
  const sheet = scored ? view.sheet : view.sheet.slice(0, -1);
  return {
    ...view,
    phase: "playing",
    handNumber,
    dealer: (view.dealer + 4 + handNumber - view.handNumber) % 4,
    hand: [],
    hands: view.hands?.map(() => []),
    bids,
    tricks,
    trick: [],
    played: view.lastTrick?.cards ?? [],
    scores: scored ? view.scores : view.scores.map((score, team) => score - points[team]),
    bags: scored ? view.bags : view.bags.map((count, team) => (count + 2 * BAG_LIMIT - bags[team]) % BAG_LIMIT),
    sheet,
  };
}

/**
 * Splits cards into their complete tricks.
 *
 * @param {Play[]} plays starting with a lead
 * @returns {WonTrick[]}
 */
const wonTricks = (plays) =>
  Array.from({ length: Math.floor(plays.length / 4) }, (_, index) => {
    const cards = plays.slice(4 * index, 4 * index + 4);
    return { cards, winner: cards.reduce((best, play) => (beats(play.card, best.card) ? play : best)).seat };
  });

/** @type {(card: string, best: string) => boolean} */
const beats = (card, best) => (card[1] === best[1] ? RANKS.indexOf(card[0]) > RANKS.indexOf(best[0]) : card[1] === "S");
