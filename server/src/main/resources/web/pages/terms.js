// Describes the terms of a game in words, and encodes them in the address of a quick match.
import { label } from "parlour";
import { clockText, duration } from "../parts/text.js";

/** @typedef {import("../net/protocol.js").Clock} Clock */
/** @typedef {import("../net/protocol.js").MatchTerms} MatchTerms */
/** @typedef {{options?: import("parlour").Options, clock?: Clock, rated?: boolean}} QueueTerms */

const CORRESPONDENCE_SECONDS = 3600;
const TYPICAL_MOVES = 40;
const PENALTIES = { end: "A player loses", out: "A player is out", stand_in: "A bot takes over from a player" };

/** @param {Clock} [clock] says whether players may come and go for as long as this clock allows */
export const isCorrespondence = (clock) => (clock?.initial ?? 0) >= CORRESPONDENCE_SECONDS;

/** @param {string} name an option's key, such as `boardSize` */
export const optionName = (name) => label(name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));

/**
 * Describes the clock, the options that differ from the game's defaults, and whether the game is rated.
 *
 * @param {import("parlour").GameInfo} game
 * @param {Omit<MatchTerms, "game">} terms
 */
export function termsText(game, { options, clock, rated }) {
  const chosen = Object.entries(options)
    .filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(game.options[name]))
    .map(([name, value]) => {
      if (typeof value === "boolean") return `${optionName(name)}: ${value ? "yes" : "no"}`;
      if (typeof value === "number") return `${optionName(name)}: ${value}`;
      // Free text, such as a position, is a stranger's and may be long, so it is named and not shown.
      return game.choices[name] ? `${optionName(name)}: ${label(String(value)).toLowerCase()}` : "Custom set-up";
    });
  return [game.realTime && !clock ? "Real time" : clockText(clock), ...new Set(chosen), rated && "Rated"]
    .filter(Boolean)
    .join(" · ");
}

/**
 * Describes how a game between people can be lost by being away or idle. The longer the clock, the longer one may be away.
 *
 * @param {import("parlour").GameInfo} game
 * @param {Clock | undefined} clock
 * @param {import("../net/protocol.js").TimeLimits} limits those of a game with no clock
 */
export function limitsText(game, clock, { away = 0, idle = 0 }) {
  if (isCorrespondence(clock))
    return `Come and go as you like. Only the clock can run out${clock?.perMove ? ", and unused time does not add up" : ""}.`;
  const penalty = PENALTIES[(game.seats > 2 && game.afterForfeit) || "end"];
  if (game.realTime && !clock) return `${penalty} after ${duration(away)} away from the game.`;
  if (!clock) return `${penalty} after ${duration(idle)} without moving, or ${duration(away)} away from the game.`;
  // This repeats the server's Timeouts.grace, because the server states the limit only once a room exists.
  const minutes = (clock.initial + TYPICAL_MOVES * clock.increment) / 60;
  const times = minutes >= 25 ? 5 : minutes >= 8 ? 2 : 1;
  const added = clock.increment ? `Each move adds ${duration(clock.increment)}. ` : "";
  return `${added}${penalty} when their clock runs out, or after ${duration(times * away)} away from the game.`;
}

/** @param {MatchTerms} terms gives text that is equal for equal terms */
export const termsKey = ({ game, options, clock, rated }) =>
  JSON.stringify([game, Object.entries(options).sort(), clockText(clock), rated]);

/**
 * Gives the address that joins the queue on these terms, so that the wait survives a reload.
 *
 * @param {string} game
 * @param {QueueTerms} terms
 */
export const queuePath = (game, { options, clock, rated }) =>
  `/play/${game}/quick?${new URLSearchParams({ terms: JSON.stringify({ options, clock, rated }) })}`;

/**
 * Reads the terms back from such an address. One that has none, or was cut short, means the defaults.
 *
 * @param {string} query
 * @returns {QueueTerms}
 */
export function readTerms(query) {
  try {
    const { options, clock, rated } = JSON.parse(new URLSearchParams(query).get("terms") ?? "{}");
    return { options, clock, rated };
  } catch {
    return {};
  }
}
