// Rooms as the rows of a list, for the lobby and for a player's page.
import { html, label, useState } from "parlour";
import { useApp } from "../app.js";
import { verdict } from "../parts/words.js";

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

/** Gives a function from a game's id to its title. Records outlive a game that is taken off the server. */
export function useTitles() {
  const { games } = useApp();
  return (/** @type {string} */ id) => games.find((game) => game.id === id)?.title ?? label(id);
}

/**
 * Finds a player's seat. A list names people and no more, so of two guests with one name it finds neither.
 *
 * @param {Listing} listing
 * @param {string} [name]
 */
function seatOf({ players }, name) {
  const named = players.filter((player) => player && !player.level && player.name === name);
  const found = named.length === 1 ? named[0] : named.find((player) => !player?.guest);
  return found ? players.indexOf(found) : undefined;
}

/** @param {{player: import("../net/protocol.js").Participant}} props */
const Name = ({ player }) =>
  player.guest || player.level
    ? html`<bdi>${player.name}</bdi>`
    : html`<a href=${playerPath(player.name)}><bdi>${player.name}</bdi></a>`;

/** @param {{listing: Listing, seat?: number, world: boolean}} props */
function Company({ listing, seat, world }) {
  const others = listing.players.filter((player, each) => player && each !== seat);
  const between = world || seat !== undefined ? ", " : " v ";
  const names = others.map((player, each) => html`${each > 0 && between}<${Name} player=${player} />`);
  if (others.length === 0)
    return html`${listing.status === "waiting" ? "Waiting for an opponent" : "Room for company"}`;
  if (listing.status === "waiting") return html`${names} is waiting`;
  return html`${world ? "With " : seat !== undefined && "Against "}${names}`;
}

/** @param {{listing: Listing, seat?: number}} props */
function Ending({ listing: { result, players }, seat }) {
  if (!result) return null;
  if (seat === undefined) return html`<span class="tag">${verdict(result, { players })}</span>`;
  const won = result.winner === seat;
  const words = result.winner === null ? verdict(result, { players }) : won ? "Won" : "Lost";
  const change = players[seat]?.ratingChange;
  const rerated = change ? ` ${change > 0 ? "+" : "−"}${Math.abs(change)}` : "";
  return html`<span class=${won ? "tag won" : "tag"}>${words}${rerated}</span>`;
}

/**
 * @typedef {object} ListProps
 * @property {Listing[]} rooms
 * @property {string} verb what each row's button says
 * @property {string} to the section of the site that it leads to
 * @property {string} [whose] the player from whose side the rooms are told
 * @property {number} [atFirst] how many are shown until all are asked for
 */

/** @param {ListProps} props */
export function Listings({ rooms, verb, to, whose, atFirst = rooms.length }) {
  const { games } = useApp();
  const titleOf = useTitles();
  const [all, setAll] = useState(false);
  const row = (/** @type {Listing} */ listing) => {
    const seat = seatOf(listing, whose);
    const game = games.find((each) => each.id === listing.game);
    const title = titleOf(listing.game);
    const facts = [listing.rated && "rated", listing.clock && "timed", ago(listing.date)].filter(Boolean).join(" · ");
    const names = listing.players.flatMap((player) => player?.name ?? []).join(", ");
    return html`<li key=${listing.room}>
      <img src=${`/assets/games/${game?.id ?? "any"}.svg`} alt="" width="400" height="220" />
      <div>
        <p><b>${title}</b> <${Ending} listing=${listing} seat=${seat} /></p>
        <p><${Company} listing=${listing} seat=${seat} world=${game?.dropIn} /></p>
        <small class="quiet">${label(facts)}</small>
      </div>
      <a class="button" href=${`/${to}/${listing.room}`} aria-label=${`${verb} ${title}: ${names}`}>${verb}</a>
    </li>`;
  };
  return html`<ul class="listings">${(all ? rooms : rooms.slice(0, atFirst)).map(row)}</ul>
    ${
      rooms.length > atFirst &&
      html`<button class="button" onClick=${() => setAll(!all)}>${all ? "Show fewer" : `Show all ${rooms.length}`}</button>`
    }`;
}
