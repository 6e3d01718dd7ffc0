import { html } from "parlour";
import { useApp, useTitle } from "../app.js";
import { useStart } from "./start.js";

export function Lobby() {
  const { games } = useApp();
  useTitle("");
  return html`
    <section class="hero">
      <h1>Games for good company</h1>
      <p>Play a bot, meet a stranger, or send a friend a link. There is nothing to install or sign up for.</p>
    </section>
    <ul class="cards">
      ${games.map((game) => html`<${Card} key=${game.id} game=${game} />`)}
    </ul>
  `;
}

/** @param {{game: import("parlour").GameInfo}} props */
function Card({ game }) {
  const start = useStart();
  const firstSentence = game.rules?.match(/^.*?[.!?](?=\s|$)/s)?.[0];
  const bot = game.bots[0];
  return html`<li class="card" data-game=${game.id}>
    <a href=${`/play/${game.id}`}>
      <img src=${`/assets/games/${game.id}.svg`} alt="" width="400" height="220" />
      <h2>${game.title}</h2>
    </a>
    <p>${firstSentence}</p>
    <div class="row">
      ${bot && html`<button class="button primary" onClick=${() => start(game.id, { bot })}>Play a bot</button>`}
      <button class=${bot ? "button" : "button primary"} onClick=${() => start(game.id, {})}>${game.dropIn ? "Start a world" : "Play a friend"}</button>
      <a href=${`/play/${game.id}`} aria-label=${`More of ${game.title}: rules, options and quick match`}>More</a>
    </div>
  </li>`;
}
