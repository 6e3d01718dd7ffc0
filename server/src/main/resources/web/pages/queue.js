// Shows the wait for an opponent. The place in the queue lasts as long as this is shown.
import { html, useEffect, useState } from "parlour";
import { QueueEntry } from "parlour-client/queue-entry.js";
import { useApp } from "../app.js";
import { formatClock } from "../parts/text.js";
import { explain } from "./error-text.js";
import { useCreateRoom, usualLevel } from "./create-room.js";
import { isCorrespondence, termsKey, termsText } from "./terms.js";
import { QueueCounts, useQueueCounts } from "./queue-counts.js";

const OFFER_BOT_AFTER_SECONDS = 8;
const REPLACED = "You are now looking for an opponent in another tab or on another device.";
const FRIEND_CAME = "Another of your games has started, so you are no longer looking for an opponent.";

/** @param {{game: import("parlour").GameInfo, terms: import("./terms.js").QueueTerms, onCancel: () => void}} props */
export function Queue({ game, terms, onCancel }) {
  const { connection, go, say } = useApp();
  const createRoom = useCreateRoom();
  const [seconds, setSeconds] = useState(0);
  const [queued, setQueued] = useState(/** @type {import("../net/protocol.js").Queued | null} */ (null));
  const [bots, setBots] = useState(/** @type {"none" | "offered" | "accepted"} */ ("none"));
  const waiting = useQueueCounts().filter((each) => each.game === game.id);
  const counts = waiting.filter((each) => queued && termsKey(each) !== termsKey(queued));
  const company = waiting.find((each) => queued && termsKey(each) === termsKey(queued))?.players ?? 1;
  const many = game.seats > 2;

  useEffect(() => {
    const since = Date.now();
    const timer = setInterval(() => setSeconds(Math.floor((Date.now() - since) / 1000)), 250);
    const giveUp = (/** @type {string} */ why) => {
      say(why);
      onCancel();
    };
    const otherRooms = connection.rooms.codes();
    const entry = new QueueEntry(connection.client, { game: game.id, ...terms }, otherRooms);
    entry.on("queued", (answer) => setQueued(/** @type {import("../net/protocol.js").Queued} */ (answer)));
    entry.on("matched", (code) => go(`/r/${code}`, true));
    entry.on("failed", (error) => giveUp(error.code === "replaced" ? REPLACED : explain(error)));
    const wasWaiting = (/** @type {string} */ code) =>
      otherRooms.includes(code) &&
      connection.rooms
        .list()
        .some((each) => each.room === code && each.status === "waiting" && !isCorrespondence(each.clock));
    const stop = connection.listen((message) => {
      if (message?.type === "room" || message?.type === "activity") {
        if (message.status === "playing" && wasWaiting(message.room)) giveUp(FRIEND_CAME);
      } else if (message?.type === "notice" && message.code === "bots_offered") setBots("offered");
      else if (message?.type === "welcome") setBots("none");
    });
    return () => {
      clearInterval(timer);
      stop();
      entry.cancel();
    };
  }, []);

  // Alone against one bot needs nothing of the queue. At a table, the server also seats the others who accept.
  const offer = many ? bots === "offered" : seconds >= OFFER_BOT_AFTER_SECONDS && game.bots.length > 0;
  const fillWithBots = () =>
    connection.ask({ type: "queue", game: game.id, ...terms, bot: usualLevel(game) }).then(
      (answer) => (answer.type === "room" ? go(`/r/${answer.room}`, true) : setBots("accepted")),
      (error) => say(explain(error)),
    );
  const playBot = () =>
    createRoom(game.id, { options: terms.options, clock: terms.clock, bot: usualLevel(game) }, true);
  const status =
    bots === "accepted"
      ? "The game starts in a moment, with anyone else who accepts the bots."
      : counts.length > 0
        ? "Others are waiting on different terms. Accept theirs to play now."
        : offer
          ? many
            ? "Bots would be glad to take the free seats. The game is then unrated."
            : "Nobody yet. A bot would be glad to play."
          : "You will meet whoever asks for the same game and clock.";
  return html`<div class="panel state queue">
    <span class="pips" aria-hidden="true"><i /><i /><i /></span>
    <h2>Looking for ${many ? "players" : "an opponent"}</h2>
    <p class="quiet">${queued && termsText(game, queued)}</p>
    <p class="figure" role="timer">${formatClock(seconds * 1000)}</p>
    ${many && html`<p role="status"><b>${company === 1 ? "Only you are" : `${company} players are`} waiting.</b></p>`}
    <p role="status">${status}</p>
    <${QueueCounts} counts=${counts} replace />
    <div class="row">
      ${offer && html`<button class=${counts.length > 0 ? "button" : "button primary"} onClick=${many ? fillWithBots : playBot}>${many ? "Fill the table with bots" : "Play a bot instead"}</button>`}
      <button class="button" onClick=${onCancel}>Stop looking</button>
    </div>
  </div>`;
}
