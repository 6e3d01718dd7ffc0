// One's own games. The server lists no guest's finished games, so the browser keeps their codes.
import { api, html, useEffect, useState } from "parlour";
import { useApi, useApp } from "../app.js";
import { Listings, playerPath } from "./listings.js";

/** @typedef {import("../net/protocol.js").Listing} Listing */
/** @typedef {import("../net/connection.js").Connection} Connection */

const KEPT = 12;
const SHOWN = 3;

/** @param {Connection} connection */
const keyOf = (connection) => `parlour.games.${connection.welcome?.player.id}`;

/** @param {Connection} connection */
const remembered = (connection) => connection.identity.store?.getItem(keyOf(connection))?.match(/\w+/g) ?? [];

/** Draws nothing, and notes each game that a guest begins, on whatever page. */
export function Diary() {
  const { connection } = useApp();
  useEffect(
    () =>
      connection.listen((message) => {
        const begun = message?.type === "room" && message.seat !== undefined && !message.players.includes(null);
        if (begun && connection.welcome?.player.guest) {
          const codes = [...new Set([message.room, ...remembered(connection)])].slice(0, KEPT);
          connection.identity.store?.setItem(keyOf(connection), codes.join(" "));
        }
      }),
    [],
  );
  return null;
}

/**
 * Looks rooms up, newest first, and again when one changes. One that cannot be had is left out.
 *
 * @param {() => Iterable<string>} codes
 */
function useRooms(codes) {
  const { connection } = useApp();
  const [rooms, setRooms] = useState(/** @type {Listing[]} */ ([]));
  useEffect(() => {
    let latest = 0;
    const load = async () => {
      const mine = ++latest;
      const answers = await Promise.allSettled([...new Set(codes())].map((code) => api(`rooms/${code}`)));
      /** @type {Listing[]} */
      const found = answers.flatMap((answer) => (answer.status === "fulfilled" ? [answer.value] : []));
      if (mine === latest) setRooms(found.sort((one, other) => other.date - one.date));
    };
    load();
    // The connection notes a message's rooms after it has told of it.
    return connection.listen((message) => ["room", "welcome"].includes(message?.type ?? "") && queueMicrotask(load));
  }, []);
  return rooms;
}

/**
 * Says whether the player still has a seat in a room. One that was known may since have been left.
 *
 * @param {Connection} connection
 * @param {Listing} listing
 */
export const isSeated = ({ known, welcome }, { room, players }) =>
  known.has(room) &&
  // A listing keeps the name that a player sat down with, but a change of name brings a new welcome.
  (welcome?.rooms.includes(room) || players.some((player) => player && player.name === welcome?.player.name));

export function Unfinished() {
  const { connection, player } = useApp();
  const rooms = useRooms(() => connection.known).filter((room) => room.status !== "over" && isSeated(connection, room));
  if (rooms.length === 0) return null;
  return html`<section class="shelf unfinished">
    <h2>Pick up where you left off</h2>
    <${Listings} rooms=${rooms} verb="Resume" to="r" whose=${player.name} atFirst=${2 * SHOWN} />
  </section>`;
}

export function Finished() {
  return useApp().player.guest ? html`<${OfAGuest} />` : html`<${OfAnAccount} />`;
}

function OfAGuest() {
  const { connection } = useApp();
  const rooms = useRooms(() => [...remembered(connection), ...connection.known]).filter((room) => room.result);
  return html`<${Recent} rooms=${rooms} href="/account" link="Register to keep them all" />`;
}

function OfAnAccount() {
  const { name } = useApp().player;
  /** @type {{data?: import("./player.js").Profile}} */
  const { data } = useApi(`players/${encodeURIComponent(name)}?size=${SHOWN}`);
  return html`<${Recent} rooms=${data?.games ?? []} href=${playerPath(name)} link="All your games" />`;
}

/** @param {{rooms: Listing[], href: string, link: string}} props */
function Recent({ rooms, href, link }) {
  const { player } = useApp();
  if (rooms.length === 0) return null;
  return html`<section class="shelf finished">
    <header><h2>Your recent games</h2><a href=${href}>${link}</a></header>
    <${Listings} rooms=${rooms} verb="Replay" to="replay" whose=${player.name} atFirst=${SHOWN} />
  </section>`;
}
