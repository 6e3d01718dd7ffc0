// Lists the player's own games. The server keeps no list of a guest's finished games, so the browser does.
import { html, useEffect } from "parlour";
import { useApi, useApp, useLoaded, useModule, useOwnRooms, useOwnTournaments } from "../app.js";
import { fetchListing } from "../net/own-rooms.js";
import { Listings, playerPath } from "./listings.js";

/** @typedef {import("../net/protocol.js").Listing} Listing */
/** @typedef {import("../net/connection.js").Connection} Connection */
/** @typedef {{room: string, seat?: number}} Played */

const KEPT = 12;
const SHOWN = 3;

/** @param {Connection} connection */
const keyOf = (connection) => `parlour.games.${connection.welcome?.player.id}`;

/**
 * Reads the guest's games, newest first. Each is stored as `CODE:SEAT`, or as `CODE` where the seat was not kept.
 *
 * @param {Connection} connection
 * @returns {Played[]}
 */
const remembered = (connection) =>
  [...(connection.identity.store.getItem(keyOf(connection)) ?? "").matchAll(/(\w+)(?::(\d+))?/g)].map(
    ([, room = "", seat]) => ({ room, seat: seat === undefined ? undefined : Number(seat) }),
  );

/**
 * @template {{room: string}} T
 * @param {T[]} rooms
 */
const distinct = (rooms) => rooms.filter(({ room }, index) => rooms.findIndex((each) => each.room === room) === index);

/** Draws nothing, and notes each game that a guest begins, on whatever page. */
export function GuestHistory() {
  const { connection } = useApp();
  useEffect(() => {
    const note = () => {
      const begun = connection.rooms.list().filter(({ full, status }) => full && status !== "waiting");
      if (begun.length === 0 || !connection.welcome?.player.guest) return;
      const games = distinct([...begun, ...remembered(connection)]).slice(0, KEPT);
      const entries = games.map(({ room, seat }) => (seat === undefined ? room : `${room}:${seat}`));
      connection.identity.store.setItem(keyOf(connection), entries.join(" "));
    };
    note();
    return connection.rooms.listen(note);
  }, []);
  return null;
}

export function Unfinished() {
  const { turns } = useApp().connection.rooms;
  const rooms = useOwnRooms()
    .filter(({ status }) => status !== "over")
    .sort((one, other) => Number(turns.has(other.room)) - Number(turns.has(one.room)));
  const codes = useOwnTournaments();
  const tournaments = useModule(codes.length > 0, () => import("../parts/own-tournaments.js"));
  if (rooms.length === 0 && !tournaments) return null;
  return html`<section class="list-section unfinished">
    <h2>Pick up where you left off</h2>
    ${rooms.length > 0 && html`<${Listings} rooms=${rooms} verb="Resume" to="r" atFirst=${2 * SHOWN} />`}
    ${tournaments && html`<${tournaments.OwnTournaments} codes=${codes} />`}
  </section>`;
}

export function Finished() {
  const justEnded = useOwnRooms().filter(({ result, full }) => result && full);
  return html`<${useApp().player.guest ? FinishedAsGuest : FinishedAsAccount} justEnded=${justEnded} />`;
}

/** @param {{justEnded: Listing[]}} props */
function FinishedAsGuest({ justEnded }) {
  const { connection, player } = useApp();
  const lookUp = async (/** @type {Played} */ { room, seat }) => {
    const listing = await fetchListing(room);
    return listing?.result ? [{ ...listing, seat }] : [];
  };
  const { data = [] } = useLoaded(player.id, () => Promise.all(remembered(connection).map(lookUp)));
  const rooms = [...data.flat(), ...justEnded];
  return html`<${Recent} rooms=${rooms} href="/account" link="Register to keep them all" />`;
}

/** @param {{justEnded: Listing[]}} props */
function FinishedAsAccount({ justEnded }) {
  const { name, profile = name } = useApp().player;
  /** @type {{data?: import("./player.js").Profile}} */
  const { data } = useApi(`players/${encodeURIComponent(profile)}?size=${SHOWN}`);
  const rooms = [...(data?.games ?? []), ...justEnded];
  return html`<${Recent} rooms=${rooms} href=${playerPath(profile)} link="All your games" />`;
}

/** @param {{rooms: Listing[], href: string, link: string}} props */
function Recent({ rooms, href, link }) {
  if (rooms.length === 0) return null;
  const newestFirst = distinct(rooms).sort((one, other) => other.date - one.date);
  return html`<section class="list-section finished">
    <header><h2>Your recent games</h2><a href=${href}>${link}</a></header>
    <${Listings} rooms=${newestFirst} verb="Replay" to="replay" atFirst=${SHOWN} own />
  </section>`;
}
