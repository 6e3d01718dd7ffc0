// Shows the front page, with a card for each game and the lists of rooms.
import { html, useOneAtATime, useState } from "parlour";
import { useApp, useTitle } from "../app.js";
import { PublicRooms } from "./public-rooms.js";
import { useCreateRoom } from "./create-room.js";
import { Finished, Unfinished } from "./your-games.js";

export function Lobby() {
  const { games } = useApp();
  useTitle("");
  return html`<div class="lobby">
    <section class="hero">
      <h1>Games for good company</h1>
      <p>Play a bot, meet a stranger, or send a friend a link. There is nothing to install or sign up for.</p>
    </section>
    <${Unfinished} />
    <ul class="cards">
      ${games.map((game) => html`<${Card} key=${game.id} game=${game} />`)}
      <li class="by-code"><${ByCode} /></li>
    </ul>
    <${PublicRooms} />
    <${Finished} />
  </div>`;
}

/** @param {{game: import("parlour").GameInfo}} props */
function Card({ game }) {
  const createRoom = useCreateRoom();
  // The rules' first sentence, and the next if that is too short to say what the game is.
  const opening = game.rules?.match(/^.{30,}?[.!?](?=\s|$)/s)?.[0];
  const bot = game.bots[0];
  const many = game.seats > 2;
  return html`<li class="card" data-game=${game.id}>
    <a href=${`/play/${game.id}`}>
      <img src=${`/assets/games/${game.id}.svg`} alt="" width="400" height="220" />
      <div><h2>${game.title}</h2><small>Rules and options</small></div>
    </a>
    <p>${opening ?? game.rules}</p>
    <div class="row">
      ${bot && html`<button class="button primary" onClick=${() => createRoom(game.id, { bot })}>${many ? "Play bots" : "Play a bot"}</button>`}
      <button class=${bot ? "button" : "button primary"} onClick=${() => createRoom(game.id, {})}>
        ${game.dropIn ? "Start a world" : many ? "Play friends" : "Play a friend"}
      </button>
      ${!game.dropIn && html`<a class="button" href=${`/play/${game.id}/quick`}>Quick match</a>`}
    </div>
  </li>`;
}

/**
 * A tournament's code begins with T, but so does that of one room in 31.
 *
 * @param {import("parlour-client/connection.js").Connection} client
 * @param {string} code
 */
async function isTournament(client, code) {
  if (!code.startsWith("T")) return false;
  const { Follower } = await import("parlour-client/follower.js");
  const follower = new Follower(client, code, true);
  await new Promise((resolve) => {
    follower.on("change", resolve);
    follower.start();
  });
  follower.stop();
  return Boolean(follower.latest);
}

function ByCode() {
  const { connection, go } = useApp();
  const [typed, setTyped] = useState("");
  const [wrong, setWrong] = useState(false);
  const follow = useOneAtATime(async (/** @type {string} */ code, /** @type {string | undefined} */ section) => {
    const to = section?.toLowerCase() ?? ((await isTournament(connection.client, code).catch(() => false)) ? "t" : "r");
    if (location.pathname === "/") go(`/${to}/${code}`);
  });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const [, section, linked = typed] = typed.match(/\/(r|t|watch|replay)\/([\w-]+)/i) ?? [];
    const code = linked.replace(/[\s-]/g, "").toUpperCase();
    if (/^[A-Z0-9]{8}$/.test(code)) follow(code, section);
    else setWrong(true);
  };
  const edit = (/** @type {Event} */ event) => {
    setTyped(/** @type {HTMLInputElement} */ (event.target).value);
    setWrong(false);
  };
  return html`<form class="stack" onSubmit=${submit}>
    <h2>Been invited?</h2>
    <p class="quiet">Take your seat with the code of a game or a tournament.</p>
    <label class="field">
      Code or link
      <input class="code" name="code" value=${typed} onInput=${edit} aria-invalid=${wrong} placeholder="K7QM2XPD"
        autocomplete="off" autocapitalize="characters" spellcheck=${false} />
    </label>
    <p class="fault" role="alert">${wrong && "A code has eight letters and digits."}</p>
    <button class="button primary">Join</button>
    <a href="/tournaments">Tournaments</a>
  </form>`;
}
