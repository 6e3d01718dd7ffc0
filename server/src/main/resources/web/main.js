// Starts the app, and draws the header, the toast and the connection status around each page.
import { render } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { api, html, useCallback, useEffect, useLayoutEffect, useRef, useState } from "parlour";
import { AlertSettings, useAlerts } from "./alerts/hooks.js";
import { AppContext } from "./app.js";
import { Connection } from "./net/connection.js";
import { ignoreDoubleClicks } from "./parts/double-click.js";
import { explain } from "./pages/error-text.js";
import { LoginPage } from "./pages/login.js";
import { GuestHistory } from "./pages/your-games.js";
import { GameAlerts } from "./parts/game-alerts.js";
import { Broken, Problem, Waiting } from "./parts/status-screens.js";
import { actsForThePlayer, pageAt, useAddress } from "./routes.js";

/** An input that was on its way when its player went out gets one of these errors, which is no news to them. */
const LATE_INPUT = ["not_your_turn", "game_over"];

const TOAST_MS = 6000;
const RETRY_MS = 2000;

/**
 * Keeps a page that throws, as a plugin's board may, from breaking the rest of the app.
 *
 * @param {{path: string}} props
 */
function Page({ path }) {
  const [fault, forget] = useErrorBoundary((error) => reportError(error));
  useEffect(() => void (fault && forget()), [path]);
  return fault ? html`<${Broken} text="This page could not be shown. A game in progress is safe." />` : pageAt(path);
}

/** @param {{connection: Connection}} props */
function Parlour({ connection }) {
  const [path, go] = useAddress();
  const [, redraw] = useState({});
  const [games, setGames] = useState(/** @type {import("parlour").GameInfo[] | null} */ (null));
  const [toast, setToast] = useState({ text: "" });
  const [spoken, setSpoken] = useState({ text: "" });
  const [failure, setFailure] = useState(/** @type {Error | null} */ (null));
  const main = useRef(/** @type {HTMLElement | null} */ (null));
  const say = useCallback((/** @type {string} */ text) => setToast({ text }), []);
  const announce = useCallback((/** @type {string} */ text) => setSpoken({ text }), []);

  useAlerts(connection, go);
  // This listens before the first paint, because the socket is already connecting.
  useLayoutEffect(() => {
    let welcomed = false;
    return connection.listen((message) => {
      // After a logout, the next player must not be given a seat or a place in the queue that they never asked for.
      if (welcomed && !connection.welcome && actsForThePlayer(location.pathname)) go("/", true);
      welcomed = Boolean(connection.welcome);
      if (!message || message.type === "welcome") redraw({});
      else if (message.type === "error" && message.re === undefined && !LATE_INPUT.includes(message.code))
        say(explain(message));
    });
  }, []);
  useEffect(() => {
    if (connection.state !== "online") return undefined;
    const timer = setTimeout(() => api("games").then(setGames, setFailure), failure && !games ? RETRY_MS : 0);
    return () => clearTimeout(timer);
  }, [connection.welcome, games ? null : failure]);
  // A toast that calls the player a guest again would be wrong where there are none.
  const needsLogin = connection.state === "login";
  useEffect(() => {
    const timer = setTimeout(() => toast.text && say(""), needsLogin ? 0 : TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast, needsLogin]);
  // A screen reader learns of a new page by the focus moving to it.
  useEffect(() => {
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [path]);

  const player = connection.welcome?.player;
  const isLobby = path.split("?")[0] === "/";
  const lost = connection.state === "lost";
  const trying = `${connection.helloError} This page keeps trying, and will go on by itself.`;
  const app = { connection, player, games, go, say, announce };
  const page = () => {
    if (needsLogin) return html`<${LoginPage} connection=${connection} />`;
    if (player && games)
      return html`<${AppContext.Provider} value=${app}>
        <${GuestHistory} /><${GameAlerts} path=${path} /><${Page} path=${path} />
      <//>`;
    if (lost || failure) return html`<${Problem} title="The server is not answering" text=${trying} stay />`;
    return html`<${Waiting} text="Opening the parlour…" />`;
  };
  return html`
    <header class="masthead">
      <a class="brand" href="/"><img src="/assets/icon.svg" alt="" width="28" height="28" /><span>Parlour</span></a>
      <nav aria-label="Site">
        ${!isLobby && html`<${AlertSettings} />`}
        <a href="/leaderboard">Leaderboards</a>
        <a class="whoami" href="/account">${player?.name ?? "Account"}</a>
      </nav>
    </header>
    <main ref=${main} tabindex="-1">
      <div role="alert">${lost && player && html`<p class="offline">Connection lost. Reconnecting…</p>`}</div>
      ${page()}
      <div role="status">${toast.text && html`<p class="toast">${toast.text}</p>`}</div>
      <div class="visually-hidden" aria-live="polite"><p key=${spoken}>${spoken.text}</p></div>
    </main>
  `;
}

ignoreDoubleClicks();
render(html`<${Parlour} connection=${new Connection()} />`, document.body);
