import { render } from "preact";
import { api, html, useEffect, useRef, useState } from "parlour";
import { AppContext } from "./app.js";
import { Connection } from "./net/connection.js";
import { Problem, Waiting } from "./parts/states.js";
import { pageAt, useAddress } from "./routes.js";

const NEWS_MS = 6000;

/** @param {{connection: Connection}} props */
function Parlour({ connection }) {
  const [path, go] = useAddress();
  const [, redraw] = useState({});
  const [games, setGames] = useState(/** @type {import("parlour").GameInfo[] | null} */ (null));
  const [news, setNews] = useState({ text: "" });
  const [spoken, announce] = useState("");
  const main = useRef(/** @type {HTMLElement | null} */ (null));
  const say = (/** @type {string} */ text) => setNews({ text });

  useEffect(() => {
    const refresh = () => {
      redraw({});
      if (connection.state === "online") api("games").then(setGames, (error) => say(error.message));
    };
    refresh();
    return connection.listen((message) => {
      if (!message || message.type === "welcome") refresh();
      else if (message.type === "error" && message.re === undefined) say(message.message);
    });
  }, []);
  useEffect(() => {
    const timer = setTimeout(() => news.text && say(""), NEWS_MS);
    return () => clearTimeout(timer);
  }, [news]);
  // A screen reader learns of a new page by the focus moving to it.
  useEffect(() => main.current?.focus({ preventScroll: true }), [path]);

  const player = connection.welcome?.player;
  const lost = connection.state === "lost";
  const page =
    player && games
      ? html`<${AppContext.Provider} value=${{ connection, player, games, go, say, announce }}>${pageAt(path)}<//>`
      : lost
        ? html`<${Problem} title="The server is not answering" text=${`${connection.rebuff} This page keeps trying, and will go on by itself.`} stay />`
        : html`<${Waiting} text="Opening the parlour…" />`;
  return html`
    <header class="masthead">
      <a class="brand" href="/"><img src="/assets/icon.svg" alt="" width="28" height="28" />Parlour</a>
      <nav aria-label="Site">
        <a href="/leaderboard">Leaderboards</a>
        <a class="whoami" href="/account">${player?.name ?? "Account"}</a>
      </nav>
    </header>
    <main ref=${main} tabindex="-1">
      <div role="alert">${lost && player && html`<p class="offline">Connection lost. Reconnecting…</p>`}</div>
      ${page}
      <div role="status">${news.text && html`<p class="toast">${news.text}</p>`}</div>
      <div class="visually-hidden" aria-live="polite">${spoken}</div>
    </main>
  `;
}

render(html`<${Parlour} connection=${new Connection()} />`, document.body);
