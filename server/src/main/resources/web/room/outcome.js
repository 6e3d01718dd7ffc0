// Shows the result of a game, with the rematch and the replay. It scrolls into view when it appears.
import { html, useEffect, useLayoutEffect } from "parlour";
import { useFocusIfLost } from "../app.js";
import { isCorrespondence } from "../pages/terms.js";
import { ChallengeLink } from "../parts/challenge-link.js";
import { ignorePressesUnderWay } from "../parts/double-click.js";
import { countSides, ordinal, ranking, reason, standing, verdict } from "../parts/results.js";
import { nameAt, ratingText } from "../parts/text.js";
import { Agreement, OfferText, awaitsAnswer } from "./offer.js";
import { hasManySeats, ownPlayer, seatsWhere, useSeatingRules } from "./seats.js";
import { AfterTournamentGame } from "./tournament.js";

/** @typedef {import("./actions.js").Props} Props */

/** @param {Props & {result: import("../net/protocol.js").Result}} props */
export function Outcome({ room, game, result, module, ask }) {
  const panel = useFocusIfLost();
  useEffect(() => void panel.current?.scrollIntoView({ block: "nearest" }), []);
  // On a phone this takes the board's place, where it would meet a press that was meant for a last move.
  useLayoutEffect(ignorePressesUnderWay, []);
  const me = ownPlayer(room);
  // A rematch needs the opponent here, and a challenge does not.
  const gone = room.players.find((each) => each && !each.connected && !each.guest && !each.level);
  const change = me?.ratingChange;
  const rating =
    me?.rating !== undefined &&
    change !== undefined &&
    `${ratingText(me.rating, me.provisional)} (${change < 0 ? "−" : "+"}${Math.abs(change)})`;
  return html`<div class="panel stack outcome" ref=${panel} tabindex="-1">
    <div>
      <h2>${verdict(result, room)}</h2>
      <p>${reason(result, module?.reasons, room)}.</p>
      ${rating && html`<p>Your rating is now <b>${rating}</b>.</p>`}
      ${rating && me.provisional && html`<small class="quiet">It is provisional until you have played more.</small>`}
    </div>
    <${Places} room=${room} result=${result} />
    ${room.tournament && html`<${AfterTournamentGame} code=${room.tournament} room=${room} />`}
    ${me && !game.dropIn && !room.tournament && html`<${Rematch} room=${room} game=${game} ask=${ask} />`}
    <div class="row">
      <a href=${`/replay/${room.room}`}>Replay</a>
      <${Download} code=${room.room} format=${module?.exportAs} />
      ${!room.tournament && html`<a href=${`/play/${game.id}`}>New game</a>`}
      ${me && !room.tournament && room.players.length === 2 && gone && html`<${ChallengeLink} opponent=${gone} game=${game.id} />`}
    </div>
  </div>`;
}

/**
 * Lists everyone's place, where more than two sides played and they did not all tie.
 *
 * @param {{room: import("parlour").Room, result: import("../net/protocol.js").Result}} props
 */
export function Places({ room, result }) {
  const places = ranking(result, room);
  if (countSides(room) <= 2 || places.length < 2) return null;
  const own = room.seat !== undefined && !places[0]?.includes(room.seat) && standing(result, room, room.seat);
  const row = (/** @type {number[]} */ seats, /** @type {number} */ index) =>
    html`<div class=${seats.some((seat) => seat === room.seat) ? "own" : undefined}>
      <dt>${ordinal(index + 1)}</dt>
      <dd>${seats.map((seat, each) => html`${each > 0 && ", "}<bdi>${nameAt(room, seat)}</bdi>`)}</dd>
    </div>`;
  return html`${own && html`<p>You came <b>${own.toLowerCase()}</b>.</p>`}<dl class="places">${places.map(row)}</dl>`;
}

/**
 * Says what a rematch does about the players who have gone, as the server's RematchLineup decides it.
 *
 * @param {import("parlour").Room} room
 * @param {import("parlour").GameInfo} game
 * @returns {"none" | "dropped" | "replaced" | "needed"}
 */
function useAbsentees(room, game) {
  const rules = useSeatingRules(room, game);
  const here = seatsWhere(room, (player) => player.connected).length;
  if (here === room.players.length || isCorrespondence(room.clock)) return "none";
  if (rules && !rules.teams && here >= rules.minSeats) return "dropped";
  return hasManySeats(room) && game.bots.length > 0 ? "replaced" : "needed";
}

/** @param {Pick<Props, "room" | "game" | "ask">} props */
function Rematch({ room, game, ask }) {
  const absentees = useAbsentees(room, game);
  const from = awaitsAnswer({ room, kind: "rematch" });
  const asked = !from && room.offers.rematch.length > 0;
  const slow = isCorrespondence(room.clock);
  const alone = absentees === "needed";
  const words = alone
    ? `${hasManySeats(room) ? "A player" : "Your opponent"} has left`
    : asked
      ? "Rematch offered…"
      : from
        ? "Accept the rematch"
        : "Play again";
  const no = html`<button class="button" onClick=${() => ask("rematch", { accept: false })}>
    ${asked ? "Withdraw" : "Decline"}
  </button>`;
  return html`${from && html`<p><${OfferText} room=${room} kind="rematch" /></p>`}
    <div class="row">
      <button class="button primary" aria-live="polite" disabled=${asked || alone} onClick=${() => ask("rematch")}>
        ${words}
      </button>
      ${(from || asked) && no}
    </div>
    ${asked && html`<${Agreement} room=${room} kind="rematch" />`}
    ${absentees === "dropped" && html`<small class="quiet">A rematch is played without those who have left.</small>`}
    ${absentees === "replaced" && html`<small class="quiet">In a rematch, bots take the seats of those who have left.</small>`}
    ${asked && slow && html`<small class="quiet">The offer stands until it is answered, even if you leave.</small>`}`;
}

/**
 * Links to a finished game in its own file format, if it has one.
 *
 * @param {{code: string, format?: string}} props
 */
export const Download = ({ code, format }) =>
  format &&
  html`<a download=${`parlour-${code}.${format}`} href=${`/api/replays/${code}.${format}`}>
    Download ${format.toUpperCase()}
  </a>`;
