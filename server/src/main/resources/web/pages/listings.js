// Draws rooms as the rows of a list, for the lobby and for a player's page.
import { html, label, useState } from "parlour";
import { useApp } from "../app.js";
import { ChallengeLink, isForTwo } from "../parts/challenge-link.js";
import { useChallenges } from "../parts/challenges.js";
import { standing, verdict } from "../parts/results.js";
import { clockText } from "../parts/text.js";
import { termsText } from "./terms.js";

/** @typedef {import("../net/protocol.js").Listing} Listing */

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const SPANS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
];
const MONTH_MS = 30 * 86_400_000;

/** @param {number} date */
export function ago(date) {
  const age = Date.now() - date;
  if (age > MONTH_MS) return new Date(date).toLocaleDateString("en", { dateStyle: "medium" });
  const span = SPANS.find(([, millis]) => age >= millis);
  if (!span) return "just now";
  return new Intl.RelativeTimeFormat("en", { numeric: "auto" }).format(-Math.floor(age / span[1]), span[0]);
}

/** @param {string} name */
export const playerPath = (name) => `/players/${encodeURIComponent(name)}`;

/** @param {string} name says whether this is the name that the server gives to a guest who has chosen none */
export const isDefaultName = (name) => /^Guest \d+$/.test(name);

/** @param {{name: string, guest: boolean}} player gives what follows a guest's name, since that may be anyone's */
export const guestMark = ({ name, guest }) => (guest && !isDefaultName(name) ? " (guest)" : "");

/** Gives a function from a game's id to its title. Records outlive a game that is taken off the server. */
export function useTitles() {
  const { games } = useApp();
  return (/** @type {string} */ id) => games.find((game) => game.id === id)?.title ?? label(id);
}

/** @param {{player: import("../net/protocol.js").Participant}} props */
function Name({ player }) {
  const name = html`<bdi>${player.name}</bdi>`;
  if (player.guest) return html`${name}${guestMark(player)}`;
  return player.level ? name : html`<a href=${playerPath(player.profile ?? player.name)}>${name}</a>`;
}

/**
 * Names players one after another. Several of the server's bots are only counted.
 *
 * @param {Listing["players"]} players
 * @param {string} between
 */
function joined(players, between) {
  const bots = players.filter((player) => player?.level).length;
  const names = players
    .filter((player) => bots < 2 || !player?.level)
    .map((player) => html`<${Name} player=${player} />`);
  return [...names, ...(bots < 2 ? [] : [`${bots} bots`])].map((name, each) => html`${each > 0 && between}${name}`);
}

/** @param {Listing} listing splits the other players by whether they are in the team of its `seat` */
export function sidesOf({ players, seat }) {
  const team = seat === undefined ? undefined : players[seat]?.team;
  const others = players.flatMap((player, each) => (player && each !== seat ? player : []));
  const partners = others.filter((player) => team !== undefined && player.team === team);
  return { partners, opponents: others.filter((player) => !partners.includes(player)) };
}

/** @param {{listing: Listing, world: boolean}} props */
function PlayerNames({ listing, world }) {
  const { seat } = listing;
  const others = listing.players.filter((player, each) => player && each !== seat);
  const names = joined(others, ", ");
  const { received, sent } = useChallenges();
  const { rooms } = useApp().connection;
  if (received.some(({ room }) => room === listing.room)) return html`<b>${names} challenges you</b>`;
  if (sent.some(({ room }) => room === listing.room)) return html`You have challenged ${names}`;
  if (others.length === 0)
    return html`${listing.status === "waiting" ? `Waiting for ${listing.players.length > 2 ? "players" : "an opponent"}` : "Room for company"}`;
  if (listing.status === "waiting") {
    // A kept seat is filled whether or not its player has come.
    if (rooms.tournamentOf(listing.room) || rooms.isInvitedTo(listing.room)) return html`To play against ${names}`;
    const forYou = seat !== undefined && !listing.players.includes(null);
    const waiting = html`${names} ${others.length > 1 ? "are" : "is"} waiting`;
    return forYou ? html`<b>${waiting} for you</b>` : waiting;
  }
  if (world) return html`With ${names}`;
  if (seat === undefined) {
    const teams = [...new Set(others.map((player) => player?.team))];
    if (teams.length < 2) return joined(others, others.length > 2 ? ", " : " v ");
    return teams.map(
      (team, each) =>
        html`${each > 0 && " v "}${joined(
          others.filter((player) => player?.team === team),
          " and ",
        )}`,
    );
  }
  const { partners, opponents } = sidesOf(listing);
  return html`${partners.length > 0 ? html`With ${joined(partners, ", ")}, against ` : "Against "}${joined(opponents, ", ")}`;
}

/** @param {{listing: Listing}} props */
function ResultTag({ listing: { result, players, seat } }) {
  if (!result) return null;
  if (seat === undefined) return html`<span class="tag">${verdict(result, { players })}</span>`;
  const words = standing(result, { players }, seat);
  const change = players[seat]?.ratingChange;
  const rerated = change ? ` ${change > 0 ? "+" : "−"}${Math.abs(change)}` : "";
  return html`<span class=${words === "Won" ? "tag won" : "tag"}>${words}${rerated}</span>`;
}

/**
 * @typedef {object} ListProps
 * @property {Listing[]} rooms each is described from the point of view of its `seat`, if it has one
 * @property {string} verb what each row's button says
 * @property {string} to the section of the site that it leads to
 * @property {number} [atFirst] how many are shown until all are asked for
 * @property {boolean} [own] they are the player's own finished games, whose opponents can be challenged
 */

/** @param {ListProps} props */
export function Listings({ rooms, verb, to, atFirst = rooms.length, own }) {
  const { received } = useChallenges();
  const { games, connection } = useApp();
  const titleOf = useTitles();
  const [all, setAll] = useState(false);
  const row = (/** @type {Listing} */ listing) => {
    const game = games.find((each) => each.id === listing.game);
    const title = titleOf(listing.game);
    const offered = game && !game.dropIn && listing.status === "waiting";
    const terms = offered
      ? [termsText(game, listing)]
      : [listing.rated && "rated", listing.clock && clockText(listing.clock)];
    const seats = listing.players.length;
    const taken = offered && seats > 2 && `${listing.players.filter(Boolean).length} of ${seats} seats taken`;
    const facts = [taken, ...terms, ago(listing.date)].filter(Boolean).join(" · ");
    const names = listing.players.flatMap((player) => (player ? player.name + guestMark(player) : [])).join(", ");
    const [opponent, ...more] = sidesOf(listing).opponents;
    const again = own && opponent && more.length === 0 && !opponent.guest && !opponent.level && game && isForTwo(game);
    const due = to === "r" && connection.rooms.turns.has(listing.room);
    const action = received.some(({ room }) => room === listing.room) ? "Accept" : verb;
    return html`<li key=${listing.room}>
      <img src=${`/assets/games/${game?.id ?? "any"}.svg`} alt="" width="400" height="220" />
      <div>
        <p><b>${title}</b> <${ResultTag} listing=${listing} />${due && html`<span class="tag won">Your turn</span>`}</p>
        <p><${PlayerNames} listing=${listing} world=${game?.dropIn} />${again && html` · <${ChallengeLink} opponent=${opponent} game=${listing.game} />`}</p>
        <small class="quiet">${facts.charAt(0).toUpperCase() + facts.slice(1)}</small>
      </div>
      <a class="button" href=${`/${to}/${listing.room}`} aria-label=${`${action} ${title}: ${names}`}>${action}</a>
    </li>`;
  };
  return html`<ul class="listings">${(all ? rooms : rooms.slice(0, atFirst)).map(row)}</ul>
    ${
      rooms.length > atFirst &&
      html`<button type="button" class="button" onClick=${() => setAll(!all)}>${all ? "Show fewer" : `Show all ${rooms.length}`}</button>`
    }`;
}
