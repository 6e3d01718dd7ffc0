// Puts a tournament's format, progress and results into words.
import { label } from "parlour";
import { pointsText } from "../../parts/tournament-text.js";
import { termsText } from "../terms.js";

/** @import { Tournament } from "parlour-client/protocol.js" */
/** @typedef {Tournament["standings"][number]} Standing */
/** @typedef {Tournament["games"][number]} Game */
/** @typedef {Omit<Tournament, "version" | "tieBreaks" | "standings" | "games" | "byes">} Summary what a list has too */

export const FORMATS = {
  "round-robin": {
    title: "Round robin",
    about: "Everyone plays everyone twice, once from each seat.",
    fewest: 2,
    most: 32,
  },
  swiss: {
    title: "Swiss",
    about: "Each round pairs entrants with like scores who have not met.",
    fewest: 3,
    most: 256,
  },
};

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Summary} tournament the server fills in what a request's clock may leave out */
export const clockOf = ({ clock }) => /** @type {import("../../net/protocol.js").Clock | undefined} */ (clock);

/**
 * @param {Summary} tournament
 * @param {import("parlour").GameInfo[]} games the server's, which may no longer have this one
 */
export function tournamentTerms(tournament, games) {
  const { format, rounds, status, rated } = tournament;
  const game = games.find(({ id }) => id === tournament.game);
  const options = /** @type {import("parlour").Options} */ (tournament.options);
  return [
    game?.title ?? label(tournament.game),
    FORMATS[format].title,
    format === "swiss" && status !== "playing" && rounds && counted(rounds, "round"),
    game && termsText(game, { options, clock: clockOf(tournament), rated }),
    !rated && "Unrated",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {Game} game gives "1–0", or nothing while it is being played */
export const scoreText = ({ result }) => result?.points.map(pointsText).join("–");

/** @param {Tournament} tournament gives a function from an entrant's number to their name */
export function entrantNames({ standings }) {
  const names = new Map(standings.map(({ entrant, name }) => [entrant, name]));
  return (/** @type {number} */ entrant) => names.get(entrant) ?? `Entrant ${entrant}`;
}

/** @param {Tournament} tournament gives those in first place, once it has been played to its end */
export const winnersOf = ({ status, cancelled, standings }) =>
  status === "over" && !cancelled ? standings.filter(({ place }) => place === 1) : [];

const MOST_NAMED = 4;

/** @param {Standing[]} winners */
export function winnersText(winners) {
  if (winners.length > MOST_NAMED) return `${winners.length} entrants share first place`;
  const names = new Intl.ListFormat("en-GB").format(winners.map(({ name }) => name));
  return `${names} ${winners.length === 1 ? "wins" : "share first place"}`;
}
