// Shows what a room has to say of the tournament that its game belongs to.
import { html, useNow } from "parlour";
import { useTournament } from "../net/use-tournament.js";
import { formatClock, nameAt } from "../parts/text.js";
import { standingText } from "../parts/tournament-text.js";
import { timeToForfeit } from "./countdown.js";

/** @typedef {{code: string, room: import("parlour").Room}} Props the tournament's code, and one of its games */
/** @typedef {import("../net/use-tournament.js").LiveTournament} LiveTournament */

/** @type {(tournament: LiveTournament, room: import("parlour").Room) => import("parlour-client/protocol.js").Game | undefined} */
const gameIn = ({ info }, { room }) => info?.games.find((game) => game.room === room);

/** @param {{tournament: LiveTournament, room: import("parlour").Room}} props */
function Name({ tournament, room }) {
  const round = gameIn(tournament, room)?.round;
  return html`<p>
    ${round ? `Round ${round} of ` : "A game of "}
    <a href=${`/t/${tournament.code}`}><bdi>${tournament.info?.name ?? "a tournament"}</bdi></a>
  </p>`;
}

/** @param {Props} props */
export const TournamentName = ({ code, room }) =>
  html`<${Name} tournament=${useTournament(code, true)} room=${room} />`;

/**
 * Counts down, in a waiting room, to the forfeit of each player who has not come.
 *
 * @param {{room: import("parlour").Room, forfeitAt: import("./room-tracker.js").RoomState["forfeitAt"]}} props
 */
export function Absentees({ room, forfeitAt }) {
  const now = useNow(forfeitAt !== undefined);
  return room.players.map((_, seat) => {
    const left = timeToForfeit(forfeitAt, seat, now);
    return (
      left !== undefined &&
      html`<p key=${seat}>
        <bdi>${nameAt(room, seat)}</bdi> has <b role="timer" aria-live="off">${formatClock(left)}</b> to come, or forfeits.
      </p>`
    );
  });
}

/**
 * Takes the place of the rematch after a tournament's game.
 *
 * @param {Props} props
 */
export function AfterTournamentGame({ code, room }) {
  const tournament = useTournament(code, true);
  const next = tournament.room !== room.room && tournament.room;
  return html`<div>
      <${Name} tournament=${tournament} room=${room} />
      <p role="status">${outlook(tournament, room)}</p>
    </div>
    <div class="row">
      ${next && html`<a class="button primary" href=${`/r/${next}`}>Go to your game</a>`}
      <a class=${next ? "button" : "button primary"} href=${`/t/${code}`}>See the standings</a>
    </div>`;
}

/**
 * Says how an entrant stands, and what comes next.
 *
 * @param {LiveTournament} tournament
 * @param {import("parlour").Room} room
 */
function outlook(tournament, room) {
  const { info, standing } = tournament;
  // The standings count a game a moment after its end.
  if (!info || tournament.room === room.room) return "";
  if (info.cancelled) return "The tournament was cancelled.";
  if (standing?.withdrawn) return "You are no longer in the tournament.";
  if (info.status === "over") return `The tournament is over.${standing ? ` You came ${standingText(standing)}.` : ""}`;
  if (!standing) return "";
  const place = `You are ${standingText(standing)}.`;
  if (tournament.room) return place;
  if (info.format !== "swiss") return `${place} Any further game of yours opens here by itself.`;
  const bye = info.byes.some(({ round, entrant }) => round === info.round && entrant === standing.entrant);
  const next =
    info.round === info.rounds
      ? "The tournament ends with this round's last game."
      : "Your next game opens here by itself, when the round is over.";
  return `${place} ${bye ? `You have a bye in round ${info.round}. ` : ""}${next}`;
}
