// Shows a game's page, with its rules and the form that starts a new game.
import { Choice, html, label, useState } from "parlour";
import { useApp, useGame, useTitle } from "../app.js";
import { Problem, Waiting } from "../parts/status-screens.js";
import { clockText } from "../parts/text.js";
import { Queue } from "./queue.js";
import { useCreateRoom, usualLevel } from "./create-room.js";
import { limitsText, optionName, queuePath, readTerms } from "./terms.js";
import { QueueCounts, useQueueCounts } from "./queue-counts.js";

/** @type {[import("../net/protocol.js").Clock | undefined, string][]} */
const CLOCKS = [
  undefined,
  { initial: 180, increment: 2 },
  { initial: 300, increment: 3 },
  { initial: 600, increment: 5 },
  { initial: 86400, increment: 0, perMove: 86400 },
].map((clock) => [clock, clock?.increment ? `${clock.initial / 60} min + ${clock.increment} s` : clockText(clock)]);

/** @type {[boolean, string][]} */
const WHO_MAY_JOIN = [
  [false, "Whoever has the link"],
  [true, "Anyone in the lobby"],
];

const YES_OR_NO = [
  [true, "Yes"],
  [false, "No"],
];

export const NoSuchGame = () =>
  html`<${Problem} title="There is no such game" text="The link may be mistyped, or the game gone from this server." />`;

/** @param {{id: string, quick: boolean, query: string}} props `quick` looks for an opponent at once, on the terms in `query` */
export function GamePage({ id, quick, query }) {
  const game = useApp().games.find((each) => each.id === id);
  useTitle(game?.title ?? "");
  if (!game) return html`<${NoSuchGame} />`;
  return html`<div class="game-page">
    <h1>${game.title}</h1>
    <${SetUp} game=${game} quick=${quick && !game.dropIn} query=${query} />
    <section class="rules" aria-label="Rules">
      <img src=${`/assets/games/${id}.svg`} alt="" width="400" height="220" />
      <h2>How to play</h2>
      <${Rules} game=${game} />
    </section>
  </div>`;
}

/** @param {{game: import("parlour").GameInfo}} props */
export const Rules = ({ game }) => html`${game.rules?.split("\n\n").map((paragraph) => html`<p>${paragraph}</p>`)}`;

/** @param {{game: import("parlour").GameInfo, quick: boolean, query: string}} props */
function SetUp({ game, quick, query }) {
  const { connection, go } = useApp();
  const { data: module, problem } = useGame(game.id);
  const createRoom = useCreateRoom();
  const [way, setWay] = useState(quick ? "queue" : game.bots.length > 0 ? "bot" : "friend");
  const [options, setOptions] = useState(game.options);
  const [clock, setClock] = useState(CLOCKS[0]?.[0]);
  const [level, setLevel] = useState(usualLevel(game));
  const [seat, setSeat] = useState(0);
  const [listed, setListed] = useState(false);
  const stopLooking = () => go(`/play/${game.id}`, true);
  if (problem) return html`<p class="panel">${problem}</p>`;
  if (!module) return html`<div class="panel"><${Waiting} text="Setting the table…" /></div>`;
  if (quick) return html`<${Queue} key=${query} game=${game} terms=${readTerms(query)} onCancel=${stopLooking} />`;

  const many = game.seats > 2;
  const ways = [
    ["bot", many ? "Bots" : "A bot"],
    ["friend", many ? "Friends" : "A friend"],
    ["queue", "Quick match"],
  ].slice(game.bots.length > 0 ? 0 : 1);
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (way === "queue") go(queuePath(game.id, { options: module.settle?.(options, false) ?? options, clock }), true);
    else createRoom(game.id, { options, clock, seat, ...(way === "bot" ? { bot: level } : { listed }) });
  };
  const action = game.dropIn
    ? "Start a world"
    : {
        bot: "Play",
        friend: listed ? "Open a room" : "Get a link to send",
        queue: many ? "Find players" : "Find an opponent",
      }[way];
  const limits = !game.dropIn && way !== "bot" && limitsText(game, clock, connection.welcome?.limits ?? {});
  return html`<div class="stack"><form class="panel stack" aria-label="New game" onSubmit=${submit}>
    ${!game.dropIn && html`<${Choice} legend=${many ? "Play with" : "Opponent"} items=${ways} value=${way} onChange=${setWay} />`}
    ${many && !game.dropIn && html`<small class="quiet">${tableText(game, way)}</small>`}
    ${way === "bot" && html`<${Choice} legend="Level" items=${game.bots.map((each) => [each, label(each)])} value=${level} onChange=${setLevel} />`}
    <${module.OptionsForm ?? PlainOptions} game=${game} options=${options} setOptions=${setOptions} againstBot=${way === "bot"} />
    ${module.sides && way !== "queue" && html`<${Choice} legend="Your side" items=${[...module.sides.entries()]} value=${seat} onChange=${setSeat} />`}
    ${!game.dropIn && !game.realTime && html`<${Choice} legend="Clock" items=${CLOCKS} value=${clock} onChange=${setClock} />`}
    ${limits && html`<small class="quiet limits" aria-live="polite">${limits}</small>`}
    ${way === "friend" && html`<${Choice} legend="Who may join" items=${WHO_MAY_JOIN} value=${listed} onChange=${setListed} />`}
    <button class="button primary large">${action}</button>
  </form>${!game.dropIn && html`<${WaitingNow} game=${game} />`}</div>`;
}

/**
 * Says how many play a game of more than two, and how its seats are filled in the chosen way.
 *
 * @param {import("parlour").GameInfo} game
 * @param {string} way
 */
function tableText({ seats, minSeats, bots }, way) {
  const filling = {
    bot: "Bots take the other seats.",
    friend: `Everyone picks a seat${bots.length > 0 ? ", and you can give the rest to bots" : ""}.`,
    queue: bots.length > 0 ? "If too few come, bots are offered." : "",
  }[way];
  return `For ${minSeats < seats ? `${minSeats} to ` : ""}${seats} players. ${filling}`;
}

/** @param {{game: import("parlour").GameInfo}} props */
function WaitingNow({ game }) {
  const counts = useQueueCounts().filter((each) => each.game === game.id);
  if (counts.length === 0) return null;
  return html`<section class="list-section"><h2>Waiting to play now</h2><${QueueCounts} counts=${counts} /></section>`;
}

/** @param {import("parlour").OptionsProps} props */
function PlainOptions({ game, options, setOptions }) {
  const [opening] = useState(options);
  const field = (/** @type {string} */ name) => {
    const legend = optionName(name);
    const set = (/** @type {unknown} */ value) => setOptions({ ...options, [name]: value });
    const type = typeof game.options[name];
    const items = type === "boolean" ? YES_OR_NO : game.choices[name]?.map((word) => [word, label(word)]);
    if (items) return html`<${Choice} legend=${legend} items=${items} value=${options[name]} onChange=${set} />`;
    if (type !== "number" && type !== "string") return null;
    const read = (/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget: input }) =>
      set(type === "number" ? input.valueAsNumber : input.value);
    const kind = type === "number" ? { type, step: "any", required: true } : {};
    return html`<label class="field">${legend}<input ...${kind} defaultValue=${opening[name]} onInput=${read} /></label>`;
  };
  return html`${Object.keys({ ...game.options, ...game.choices }).map(field)}`;
}
