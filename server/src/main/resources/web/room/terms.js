import { html, label, useEffect, useState } from "parlour";
import { clockWords, duration } from "../parts/words.js";
import { Alert } from "./alert.js";

/** @typedef {import("parlour").Room} Room */

const CORRESPONDENCE_SECONDS = 3600;
const OPENING_TERMS_MS = 8000;

/**
 * Says whether the clock is so long that the players need not be here together.
 *
 * @param {Room} room
 */
export const isCorrespondence = ({ clock }) => (clock?.initial ?? 0) >= CORRESPONDENCE_SECONDS;

/**
 * Words what a player agrees to by taking a seat, such as "No clock · Unrated · Board: mini".
 *
 * @param {Room} room
 * @param {import("parlour").GameModule} [module] its `settle` leaves out the options that only concern a bot
 */
function termsOf(room, module) {
  const options = Object.entries(module ? (module.settle?.(room.options, false) ?? room.options) : {})
    .filter(([, value]) => value !== undefined && typeof value !== "object")
    .map(([name, value]) => {
      const words = typeof value === "boolean" ? (value ? "yes" : "no") : String(value).replaceAll("_", " ");
      return `${label(name.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`))}:\u00a0${words}`;
    });
  return [clockWords(room.clock), room.rated ? "Rated" : "Unrated", ...options].join(" · ");
}

/**
 * The terms, and the limits on being away or idle.
 *
 * @param {{room: Room, module?: import("parlour").GameModule}} props
 */
export function Terms({ room, module }) {
  const { away, idle } = room.limits ?? {};
  const allowed = [
    idle && `take ${duration(idle)} over ${room.clock ? "their first move" : "a move"}`,
    away && `be away for ${duration(away)}`,
  ].filter(Boolean);
  return html`<div class="room-terms">
    <p>${termsOf(room, module)}</p>
    ${allowed.length > 0 && html`<small class="quiet">In the game, a player may ${allowed.join(", and ")}.</small>`}
  </div>`;
}

/**
 * Shows the terms briefly as a game begins. Whoever came by a link has not seen them, and their panel may be off screen.
 *
 * @param {{room: Room, module: import("parlour").GameModule}} props
 */
export function OpeningTerms({ room, module }) {
  const [shown, setShown] = useState(!room.rematchOf && room.players.every((player) => !player?.level));
  useEffect(() => {
    const timer = setTimeout(() => setShown(false), OPENING_TERMS_MS);
    return () => clearTimeout(timer);
  }, []);
  return shown && html`<${Alert} kind="opening">${termsOf(room, module)}<//>`;
}
