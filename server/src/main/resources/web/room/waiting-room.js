// Shows a room before its game begins: who is missing, the terms, the link to send, and the ways to start.
import { Choice, html, label, useState } from "parlour";
import { useApp } from "../app.js";
import { isCorrespondence } from "../pages/terms.js";
import { usualLevel } from "../pages/create-room.js";
import { useChallenges } from "../parts/challenges.js";
import { CopyLink } from "../parts/copy-link.js";
import { Problem } from "../parts/status-screens.js";
import { duration, nameAt, namesAt } from "../parts/text.js";
import { SeatList } from "./seat-list.js";
import { hasManySeats, seatsWhere, useSeatingRules } from "./seats.js";
import { Terms } from "./terms.js";
import { Absentees } from "./tournament.js";

/** @typedef {import("./actions.js").Props} Props */

const DAY_SECONDS = 86400;

/** @param {Props & Pick<import("./room-tracker.js").RoomState, "forfeitAt">} props */
export function WaitingRoom(props) {
  const { room, game, module, forfeitAt } = props;
  const many = hasManySeats(room);
  const free = countFree(room);
  const away = seatsWhere(room, (player) => !player.connected);
  const challenge = useChallenges().sent.find((each) => each.room === room.room);
  const heading = challenge
    ? `Waiting for ${challenge.to.name} to accept`
    : free === 0
      ? `Waiting for ${namesAt(room, away)} to ${room.reserved ? "join" : "come back"}`
      : `${free === 1 ? "One seat is" : `${free} seats are`} waiting`;
  const link = html`<${CopyLink} path=${`/r/${room.room}`} text=${`Send this link to ${many ? "your friends" : "your friend"}`} />`;
  const otherWays = html`<p class="quiet">
    In a terminal, the code is <b class="code">${room.room}</b>. To try it alone,${" "}
    <a href=${`/r/${room.room}?guest`} target="_blank" rel="noopener">take a seat as another guest</a>.
  </p>`;
  return html`<div class="panel invitation">
    ${!many && html`<img src=${`/assets/games/${game.id}.svg`} alt="" width="400" height="220" />`}
    <div>
      <small class="quiet">${game.title}</small>
      <h2 aria-live="polite">${heading}</h2>
    </div>
    ${free > 0 && link}
    <${Absentees} room=${room} forfeitAt=${forfeitAt} />
    <${many ? ManySeats : TwoSeats} ...${props} />
    ${challenge && html`<p class="quiet">They see your challenge now, or at their next visit within ${daysText(challenge.expiresIn)}. You can leave this page meanwhile.</p>`}
    <${Terms} room=${room} game=${game} module=${module} />
    ${free > 0 && otherWays}
  </div>`;
}

/** @param {number} millis rounded up to whole days */
const daysText = (millis) => duration(Math.max(1, Math.ceil(millis / 1000 / DAY_SECONDS)) * DAY_SECONDS);

/**
 * Stands in for a room of kept seats that ended before its game. Only a declined challenge has a free seat.
 *
 * @param {{room: import("parlour").Room}} props
 */
export function CalledOff({ room }) {
  const title = room.players.includes(null) ? "The challenge was declined" : "This match was called off";
  const standings =
    room.tournament && html`<a class="button primary" href=${`/t/${room.tournament}`}>See the standings</a>`;
  return html`<${Problem} title=${title} text="It ended before the game began, so nobody has won or lost.">${standings}<//>`;
}

/** @param {import("parlour").Room} room */
const countFree = (room) => room.players.filter((player) => !player).length;

/** @param {import("parlour").Room} room */
const isHost = (room) => room.seat !== undefined && room.seat === room.creator;

/** @param {Props} props */
function TwoSeats({ room, game, ask }) {
  const bot = isHost(room) && countFree(room) > 0 && usualLevel(game);
  const start = isCorrespondence(room.clock)
    ? `The game begins when ${room.reserved ? "both players have joined" : "the link is opened"}, even if you are away.`
    : "The game begins when both players are here. No clock runs until then.";
  return html`<p>${start}</p>
    ${bot && html`<button class="button" onClick=${() => ask("start", { bot })}>Let a bot take the seat</button>`}`;
}

/** @param {Props} props */
function ManySeats({ room, game, ask }) {
  const { go } = useApp();
  const teams = useSeatingRules(room, game)?.teams;
  const [level, setLevel] = useState(usualLevel(game));
  const host = isHost(room);
  const free = countFree(room);
  const taken = room.players.length - free;
  const fewest = room.minSeats ?? room.players.length;
  const sit = async (/** @type {number} */ seat) => {
    // A watcher moves to the player's address, so that a reload keeps the seat.
    if ((await ask("join", { seat })) && room.seat === undefined) go(`/r/${room.room}`, true);
  };
  const withBots = host && free > 0 && level;
  const withoutBots = host && taken >= fewest;
  const sooner = !host && room.creator !== undefined && (level || taken >= fewest);
  const allIn = room.reserved ? "everyone has joined" : "every seat is taken";
  return html`<${SeatList} room=${room} teams=${teams} level=${host ? level : undefined} sit=${sit} ask=${ask} />
    ${
      (withBots || withoutBots) &&
      html`<div class="row start">
        ${withoutBots && html`<button class="button primary" onClick=${() => ask("start")}>${free > 0 ? `Start with ${taken} players` : "Start without waiting"}</button>`}
        ${withBots && html`<button class=${withoutBots ? "button" : "button primary"} onClick=${() => ask("start", { bot: level })}>Start with ${free === 1 ? "a bot" : `${free} bots`}</button>`}
      </div>`
    }
    ${withBots && game.bots.length > 1 && html`<${Choice} legend="Level of new bots" items=${game.bots.map((each) => [each, label(each)])} value=${level} onChange=${setLevel} />`}
    <p role="status">
      The game begins when ${isCorrespondence(room.clock) ? allIn : "everyone is here"}${sooner && html`, or when <bdi>${nameAt(room, room.creator ?? 0)}</bdi> starts it`}.
      ${taken < fewest && fewest < room.players.length && ` It needs ${fewest} players at least.`}
    </p>`;
}
