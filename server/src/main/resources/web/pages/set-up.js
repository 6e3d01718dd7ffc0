// Shows the form that starts a new game, or the wait for a quick match.
import { Choice, html, label, useState } from "parlour";
import { useApp } from "../app.js";
import { Queue } from "./queue.js";
import { useCreateRoom, usualLevel } from "./create-room.js";
import { limitsText, queuePath, readTerms } from "./terms.js";
import { TermsFields, firstTerms } from "./terms-form.js";
import { QueueCounts, useQueueCounts } from "./queue-counts.js";

/** @typedef {{level?: string, strength?: number}} Bot */

/** @type {[boolean, string][]} */
const WHO_MAY_JOIN = [
  [false, "Whoever has the link"],
  [true, "Anyone in the lobby"],
];

/** @param {{game: import("parlour").GameInfo, module: import("parlour").GameModule, quick: boolean, query: string}} props */
export function SetUp({ game, module, quick, query }) {
  const { connection, go } = useApp();
  const createRoom = useCreateRoom();
  const [way, setWay] = useState(quick ? "queue" : game.bots.length > 0 ? "bot" : "friend");
  const [terms, setTerms] = useState(() => firstTerms(game));
  const [bot, setBot] = useState(/** @type {Bot} */ ({ level: usualLevel(game) }));
  const [listed, setListed] = useState(false);
  const stopLooking = () => go(`/play/${game.id}`, true);
  if (quick) return html`<${Queue} key=${query} game=${game} terms=${readTerms(query)} onCancel=${stopLooking} />`;

  const many = game.seats > 2;
  const ways = [
    ["bot", many ? "Bots" : "A bot"],
    ["friend", many ? "Friends" : "A friend"],
    ["queue", "Quick match"],
  ].slice(game.bots.length > 0 ? 0 : 1);
  const { options, clock, seat } = terms;
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const shared = { options, clock, seat, randomSeat: seat === undefined || undefined };
    if (way === "queue") go(queuePath(game.id, { options: module.settle?.(options, false) ?? options, clock }), true);
    else if (way === "friend") createRoom(game.id, { ...shared, listed });
    else
      createRoom(game.id, {
        ...shared,
        options: bot.strength ? { ...options, strength: bot.strength } : options,
        bot: bot.level,
      });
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
    ${way === "bot" && html`<${BotChoice} game=${game} steps=${module.strengths} bot=${bot} onChange=${setBot} />`}
    <${TermsFields} game=${game} module=${module} terms=${terms} setTerms=${setTerms} sides=${way !== "queue"} againstBot=${way === "bot"} />
    ${limits && html`<small class="quiet limits" aria-live="polite">${limits}</small>`}
    ${way === "friend" && html`<${Choice} legend="Who may join" items=${WHO_MAY_JOIN} value=${listed} onChange=${setListed} />`}
    <button class="button primary large">${action}</button>
  </form>${!game.dropIn && html`<${WaitingNow} game=${game} />`}</div>`;
}

/**
 * Asks for a level, or for one of the game's finer steps of strength.
 *
 * @param {{game: import("parlour").GameInfo, steps?: number, bot: Bot, onChange: (bot: Bot) => void}} props
 */
function BotChoice({ game: { bots }, steps = 0, bot, onChange }) {
  const levels = [...bots.map((each) => [each, label(each)]), ...(steps ? [["", `1 to ${steps}`]] : [])];
  const strengths = Array.from({ length: steps }, (_, index) => [index + 1, String(index + 1)]);
  // The bot obeys the strength, and is named for the nearest level.
  const setStrength = (/** @type {number} */ strength) =>
    onChange({ level: bots[Math.round(((strength - 1) * (bots.length - 1)) / (steps - 1))], strength });
  const setLevel = (/** @type {string} */ level) => (level ? onChange({ level }) : setStrength(Math.ceil(steps / 2)));
  return html`<${Choice} legend="Level" items=${levels} value=${bot.strength ? "" : bot.level} onChange=${setLevel} />
    ${bot.strength && html`<${Choice} legend="Strength, from the weakest" items=${strengths} value=${bot.strength} onChange=${setStrength} />`}`;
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
