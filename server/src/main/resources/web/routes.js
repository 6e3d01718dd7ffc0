// Maps addresses to pages, and keeps the address bar in step with them.
import { html, useEffect, useState } from "parlour";
import { loadStyles, useLoaded } from "./app.js";
import { AccountPage } from "./pages/account.js";
import { GamePage } from "./pages/game.js";
import { LeaderboardPage } from "./pages/leaderboard.js";
import { Lobby } from "./pages/lobby.js";
import { pageNumber } from "./pages/paging.js";
import { PlayerPage } from "./pages/player.js";
import { Broken, Problem, Waiting } from "./parts/status-screens.js";
import { RoomPage } from "./room/page.js";
import { ReplayPage } from "./room/replay.js";

const QUEUE_PATH = /^(\/play\/[^/]+)\/quick\b/;

/** @param {string} path says whether opening this address takes a seat, or a place in the queue */
export const actsForThePlayer = (path) => path.startsWith("/r/") || QUEUE_PATH.test(path);

const here = () => location.pathname + location.search;

/** Back and Forward never join the queue. They lead to the game's page instead. */
function revisitedAddress() {
  const gamePage = QUEUE_PATH.exec(location.pathname)?.[1];
  if (gamePage) history.replaceState(null, "", gamePage);
  return here();
}

function firstAddress() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return load?.type === "back_forward" ? revisitedAddress() : here();
}

/**
 * Follows the address bar, and keeps links within the page from reloading it.
 *
 * @returns {[string, (path: string, replace?: boolean) => void]}
 */
export function useAddress() {
  const [path, setPath] = useState(firstAddress);
  const go = (/** @type {string} */ to, replace = false) => {
    history[replace ? "replaceState" : "pushState"](null, "", to);
    setPath(here());
    scrollTo(0, 0);
  };
  useEffect(() => {
    addEventListener("popstate", () => setPath(revisitedAddress()));
    addEventListener("pageshow", (event) => event.persisted && setPath(revisitedAddress()));
    addEventListener("click", (event) => {
      const link = /** @type {Element} */ (event.target).closest("a");
      const plain = !(event.ctrlKey || event.metaKey || event.shiftKey || event.altKey);
      if (link && plain && link.origin === location.origin && !link.target && !link.hasAttribute("download")) {
        event.preventDefault();
        go(link.href);
      }
    });
  }, []);
  return [path, go];
}

/** @param {string} segment left as it is if a link was cut short in the middle of a character */
function decoded(segment) {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

/**
 * Shows a page that the lobby's first load does not carry.
 *
 * @param {{load: () => Promise<import("preact").ComponentType<never>>, props: object}} props
 */
function LazyPage({ load, props }) {
  const { data, problem } = useLoaded("page", load);
  if (problem) return html`<${Broken} text="This page could not be loaded. Check the connection." />`;
  return data ? html`<${data} ...${props} />` : html`<${Waiting} text="One moment…" />`;
}

/**
 * @template T
 * @param {Promise<T>} module
 */
const withTournamentStyles = async (module) =>
  (await Promise.all([module, loadStyles("/assets/style/tournament.css")]))[0];

const challengePage = async () => (await import("./pages/challenge.js")).ChallengePage;
const tournamentPage = async () => (await withTournamentStyles(import("./pages/tournament/page.js"))).TournamentPage;
const tournamentsPage = async () => (await withTournamentStyles(import("./pages/tournament/list.js"))).TournamentsPage;

/** @param {string} address a path, and any query */
export function pageAt(address) {
  const [path = "", query = ""] = address.split("?");
  const [, section = "", name = "", rest = ""] = path.split("/").map(decoded);
  switch (section) {
    case "":
      return html`<${Lobby} />`;
    case "play":
      return html`<${GamePage} key=${name} id=${name} quick=${rest === "quick"} query=${query} />`;
    case "leaderboard":
      return html`<${LeaderboardPage} id=${name} page=${pageNumber(rest)} />`;
    case "players":
      return html`<${PlayerPage} name=${name} page=${pageNumber(rest)} />`;
    case "challenge":
      return html`<${LazyPage} key=${path} load=${challengePage} props=${{ name, gameId: rest }} />`;
    case "tournaments":
      return html`<${LazyPage} key=${section} load=${tournamentsPage} props=${{ page: pageNumber(name) }} />`;
    case "t":
      return html`<${LazyPage} key=${`/t/${name}`} load=${tournamentPage} props=${{ code: name, projector: rest === "projector" }} />`;
    case "account":
      return html`<${AccountPage} />`;
    case "r":
    case "watch":
      return html`<${RoomPage} key=${path} code=${name} watching=${section === "watch"} />`;
    case "replay":
      return html`<${ReplayPage} key=${path} code=${name} />`;
    default:
      return html`<${Problem} title="There is nothing here" text="The link may be mistyped, or cut short." />`;
  }
}
