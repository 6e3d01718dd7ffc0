// Takes an entrant to their next game from a tournament's pages, and words the banner that calls them elsewhere.
import { html, useLayoutEffect, useNow } from "parlour";
import { inOneTab } from "../alerts/delivery.js";
import { useApp, useOwnRooms } from "../app.js";
import { useTournament } from "../net/use-tournament.js";
import { millisToStay } from "../room/reveal-time.js";
import { formatClock, roomCode } from "./text.js";

/** The games that some tab has opened. Nobody is taken to one twice, so they can leave it to look at the standings. */
const OPENED = "parlour.tournamentGames";
const OPENED_KEPT = 20;

/** @param {Pick<Storage, "getItem">} store */
export const openedGames = (store) => store.getItem(OPENED)?.split(" ") ?? [];

/** A hidden tab lets one in view go first. Where there are no locks, the random part keeps hidden ones apart. */
const deferMillis = () => (document.hidden ? 500 + 1000 * Math.random() : 0);

/** A connection may follow 16 tournaments, and the page that is shown needs some of those. */
const MOST_FOLLOWED = 12;

/**
 * Draws nothing.
 *
 * @param {{codes: string[], path: string}} props the player's tournaments, and the page that this tab shows
 */
export const NextGames = ({ codes, path }) =>
  html`${codes.slice(0, MOST_FOLLOWED).map((code) => html`<${Followed} key=${code} code=${code} />`)}
    ${codes.map((code) => html`<${NextGame} key=${code} code=${code} path=${path} />`)}`;

/** @param {{code: string}} props after a reload, only its standings say which of the player's rooms is its game */
function Followed({ code }) {
  useTournament(code, true);
  return null;
}

/** @param {{code: string, path: string}} props */
function NextGame({ code, path }) {
  const { connection, player, go } = useApp();
  const { rooms, identity } = connection;
  const game = useOwnRooms().find(({ room, status }) => status !== "over" && rooms.tournamentOf(room) === code);
  // The projector's view, whose address goes on after the code, stays where it is.
  const [, section, name = ""] = /^\/(t|r|watch)\/([^/?]+)\/?(\?|$)/.exec(path) ?? [];
  const shown = roomCode(name);
  const inIt = section === "r" && shown === game?.room;
  const atTheTournament = (section === "t" ? shown : rooms.tournamentOf(shown)) === code;
  const due = game?.status === "waiting" && atTheTournament;

  // This is a layout effect because ordinary effects are delayed in a hidden tab.
  useLayoutEffect(() => {
    if (!game) return undefined;
    const markOpened = () => {
      const opened = openedGames(identity.store);
      const isNew = !opened.includes(game.room);
      if (isNew) identity.store.setItem(OPENED, [game.room, ...opened].slice(0, OPENED_KEPT).join(" "));
      return isNew;
    };
    if (inIt) markOpened();
    if (inIt || !due) return undefined;
    // One game takes another's place in the history, so Back leads to the standings.
    const open = () => markOpened() && go(`/r/${game.room}`, section !== "t");
    const wait = deferMillis() + (section === "t" ? 0 : millisToStay());
    const timer = setTimeout(() => inOneTab(`${player.id} ${game.room} open`, open), wait);
    return () => clearTimeout(timer);
  }, [game?.room, inIt, due]);
  return null;
}

/** @param {{code: string, room: string, against: import("preact").ComponentChildren}} props */
export function GameReady({ code, room, against }) {
  const { info } = useTournament(code, true);
  const { rooms, identity } = useApp().connection;
  const opened = openedGames(identity.store).includes(room);
  // Each tick also notices whether another tab has opened the game.
  const now = useNow(!opened);
  const forfeitAt = opened ? undefined : rooms.forfeitAt(room);
  const left =
    forfeitAt !== undefined && html`within <b role="timer" aria-live="off">${formatClock(forfeitAt - now)}</b>`;
  return html`<span data-opened=${opened}>Your game${against} in <bdi>${info?.name ?? "a tournament"}</bdi> is ready.${" "}
    ${left ? html`Go to it ${left}, or you forfeit.` : "Whoever does not come in time forfeits."}</span>`;
}
