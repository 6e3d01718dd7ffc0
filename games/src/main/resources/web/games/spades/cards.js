// Names and orders cards, which are written as rank and then suit, such as TD.
import TEXT from "./text.json" with { type: "json" };

export const RANKS = "23456789TJQKA";
/** Spades and clubs, which are the most alike, are kept apart, and the trumps come last. */
const SUITS = "DCHS";

/** @type {{suits: Record<string, string>, ranks: Record<string, string>}} */
const { suits, ranks } = TEXT;

/** @param {string} card */
export const suitName = (card) => suits[card[1]];

/** @param {string} card */
export const cardName = (card) => `${ranks[card[0]] ?? card[0]} of ${suitName(card)}`;

/** @param {string} card */
const order = (card) => RANKS.length * SUITS.indexOf(card[1]) + RANKS.indexOf(card[0]);

/** @param {string[]} cards */
export const sorted = (cards) => cards.toSorted((one, other) => order(one) - order(other));
