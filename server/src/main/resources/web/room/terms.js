// Shows a room's terms, and its limits on being away or idle.
import { html, useEffect, useState } from "parlour";
import { termsText } from "../pages/terms.js";
import { duration } from "../parts/text.js";
import { Alert } from "./alert.js";
import { hasManySeats } from "./seats.js";
import { TournamentName } from "./tournament.js";

/** @typedef {Omit<import("./actions.js").Props, "ask">} Props */

const OPENING_TERMS_MS = 8000;

const AFTER_THE_LIMIT = {
  out: " After that they are out, and the others play on.",
  stand_in: " After that a bot plays for them, until they come back.",
};

/**
 * Describes what a player agrees to by taking a seat. The game's `settle` leaves out the options that only concern a bot.
 *
 * @param {Props} props
 */
function termsOf({ room, game, module }) {
  const options = module ? (module.settle?.(room.options, false) ?? room.options) : {};
  return `${termsText(game, { ...room, options })}${room.rated ? "" : " · Unrated"}`;
}

/** @param {Props} props */
export function Terms({ room, game, module }) {
  const { away, idle } = room.limits ?? {};
  const allowed = [
    idle && !game.realTime && `take ${duration(idle)} over ${room.clock ? "their first move" : "a move"}`,
    away && `be away for ${duration(away)}`,
  ].filter(Boolean);
  const otherwise = hasManySeats(room) && game.afterForfeit ? AFTER_THE_LIMIT[game.afterForfeit] : "";
  return html`<div class="room-terms">
    ${room.tournament && html`<${TournamentName} code=${room.tournament} room=${room} />`}
    <p>${termsOf({ room, game, module })}</p>
    ${allowed.length > 0 && html`<small class="quiet">In the game, a player may ${allowed.join(", and ")}.${otherwise}</small>`}
  </div>`;
}

/**
 * Shows the terms briefly as a game begins. Whoever came by a link has not seen them, and their panel may be off screen.
 *
 * @param {Props} props
 */
export function OpeningTerms({ room, game, module }) {
  const [shown, setShown] = useState(!room.rematchOf && room.players.every((player) => !player?.level));
  useEffect(() => {
    const timer = setTimeout(() => setShown(false), OPENING_TERMS_MS);
    return () => clearTimeout(timer);
  }, []);
  return shown && html`<${Alert} kind="opening">${termsOf({ room, game, module })}<//>`;
}
