// Tells the player, on any page, of a game of theirs that needs them and that this tab does not show.
import { html, useRef, useState } from "parlour";
import { useApp, useModule, useOwnRooms, useOwnTournaments, useTitleAlert } from "../app.js";
import { guestMark, sidesOf, useTitles } from "../pages/listings.js";
import { isCorrespondence } from "../pages/terms.js";
import { Challenges } from "./challenges.js";
import { clockText, roomCode } from "./text.js";

/** @typedef {import("../net/own-rooms.js").OwnRoom} OwnRoom */

/** @param {OwnRoom} room */
const othersIn = ({ players, seat }) => players.flatMap((player, each) => (player && each !== seat ? player : []));

/**
 * Says whether a game can be lost within minutes by staying away.
 *
 * @param {OwnRoom} room
 * @param {boolean} inTournament where a bot does not wait longer than a person would
 */
function isLive(room, inTournament) {
  const againstBots = room.players.length > 0 && othersIn(room).every(({ level }) => level);
  return room.clock ? !isCorrespondence(room.clock) : inTournament || !againstBots;
}

/** @param {{path: string}} props */
export function GameAlerts({ path }) {
  const { games, connection } = useApp();
  const titleOf = useTitles();
  const rooms = useOwnRooms().filter((room) => !games.some((game) => game.id === room.game && game.dropIn));
  const tournaments = useOwnTournaments();
  const tournamentGames = useModule(tournaments.length > 0, () => import("./tournament-games.js"));
  const tournamentOf = (/** @type {OwnRoom} */ { room }) => connection.rooms.tournamentOf(room);
  const [dismissed, setDismissed] = useState(/** @type {string[]} */ ([]));
  /** The rooms that were waiting when the player last saw them. Their start is announced even by correspondence. */
  const awaited = useRef(/** @type {Set<string>} */ (new Set())).current;
  /** By room, the turn that was due when the player last saw its game. */
  const seenTurns = useRef(/** @type {Map<string, number | undefined>} */ (new Map())).current;
  const shown = roomCode(/^\/r\/([^/?]+)/.exec(path)?.[1] ?? "");
  for (const { room, status, dueTurn } of rooms) {
    if (status === "playing" && room === shown) seenTurns.set(room, dueTurn);
    if (status === "waiting") awaited.add(room);
    else if (room === shown) awaited.delete(room);
  }

  const hasNewTurn = (/** @type {OwnRoom} */ { room, dueTurn, standIn }) =>
    connection.rooms.turns.isNew(room) ||
    (dueTurn !== undefined && !standIn && seenTurns.has(room) && seenTurns.get(room) !== dueTurn);
  const keyOf = (/** @type {OwnRoom} */ room) => `${room.room} ${room.status} ${hasNewTurn(room) && room.dueTurn}`;
  // A banner that was hidden shows again when the turn has passed and come back.
  const stillHidden = dismissed.filter((key) => rooms.some((room) => keyOf(room) === key));
  if (stillHidden.length < dismissed.length) setDismissed(stillHidden);
  // By correspondence it is enough to have come once.
  const hasCome = (/** @type {OwnRoom} */ { room, clock }) =>
    isCorrespondence(clock) && tournamentGames?.openedGames(connection.identity.store).includes(room);
  const needsThePlayer = (/** @type {OwnRoom} */ room) =>
    room.status === "waiting"
      ? room.full && !connection.rooms.mayBeChallenge(room.room) && !hasCome(room)
      : room.status === "playing" &&
        (isLive(room, Boolean(tournamentOf(room))) || awaited.has(room.room) || hasNewTurn(room));
  const alerts = rooms.filter(
    (room) => room.room !== shown && needsThePlayer(room) && !dismissed.includes(keyOf(room)),
  );
  const started = alerts.some(({ status }) => status === "playing");
  const isInvitation = (/** @type {OwnRoom} */ room) =>
    room.status === "waiting" && (connection.rooms.isInvitedTo(room.room) || Boolean(tournamentOf(room)));
  const waiting = alerts.some(isInvitation) ? "● Your match is ready!" : "● Your friend is here!";
  const headline = () => {
    // The page's own title then says that it is the player's turn.
    if (rooms.some(({ room, status, dueTurn }) => room === shown && status === "playing" && dueTurn !== undefined))
      return "";
    if (alerts.some(hasNewTurn)) return "● Your turn in another game!";
    if (alerts.length > 0) return started ? "● Your game has started!" : waiting;
    const challenged = rooms.some(({ room }) => room !== shown && connection.rooms.challengeIn(room));
    return challenged ? "● You are challenged!" : "";
  };
  useTitleAlert(headline());

  const alert = (/** @type {OwnRoom} */ room) => {
    const others = room.status === "waiting" && !isInvitation(room) ? othersIn(room) : sidesOf(room).opponents;
    const names = others.map((each, index) => html`${index > 0 && ", "}<bdi>${each.name}</bdi>${guestMark(each)}`);
    const title = titleOf(room.game);
    const against = others.length > 0 && html` against ${names}`;
    const clock = room.clock && ` Clock: ${clockText(room.clock)}.`;
    const invitation =
      tournamentGames && tournamentOf(room)
        ? html`<${tournamentGames.GameReady} code=${tournamentOf(room)} room=${room.room} against=${against} />`
        : html`A seat is kept for you in a game of ${title}${against}.`;
    const sentence = isInvitation(room)
      ? invitation
      : room.status === "waiting"
        ? html`${others.length > 0 ? names : "Your friend"} ${others.length > 1 ? "are" : "is"} waiting for you to start ${title}.`
        : room.standIn
          ? html`A bot is playing for you in your game of ${title}.`
          : hasNewTurn(room)
            ? html`It is your turn in ${title}${against}.${clock}`
            : html`Your game of ${title}${against} has started.${clock}`;
    // Preact throws if it has to move the names within a sentence, so each kind of sentence gets a paragraph of its own.
    const kind = [keyOf(room), isInvitation(room), room.standIn].join();
    return html`<div class="game-alert" key=${room.room}>
      <p key=${kind}>${sentence}</p>
      <a class="button primary" href=${`/r/${room.room}`}>Go to the game</a>
      <button class="button" onClick=${() => setDismissed([...dismissed, keyOf(room)])}>Hide</button>
    </div>`;
  };
  return html`<div class="game-alerts" role="alert"><${Challenges} path=${path} />${alerts.map(alert)}</div>
    ${tournamentGames && html`<${tournamentGames.NextGames} codes=${tournaments} path=${path} />`}`;
}
