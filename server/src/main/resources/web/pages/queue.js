import { html, useEffect, useState } from "parlour";
import { useApp } from "../app.js";
import { clockFace } from "../parts/words.js";
import { settled, useStart, usualLevel } from "./start.js";

const OFFER_BOT_AFTER_SECONDS = 8;

/**
 * The wait for an opponent. The place in the queue lasts as long as this is shown.
 *
 * @param {{game: import("parlour").GameInfo, terms: import("./start.js").Terms, onCancel: () => void}} props
 */
export function Queue({ game, terms, onCancel }) {
  const { connection, go, say } = useApp();
  const start = useStart();
  const [seconds, setSeconds] = useState(0);

  useEffect(() => {
    const since = Date.now();
    const timer = setInterval(() => setSeconds(Math.floor((Date.now() - since) / 1000)), 250);
    const giveUp = (/** @type {{message: string}} */ why) => {
      say(why.message);
      onCancel();
    };
    let wanted = true;
    const queue = async () => {
      const fields = await settled(game.id, terms);
      if (wanted) await connection.ask({ type: "queue", ...fields });
    };
    // The room takes this page's place in the history, or Back would join the queue again.
    const enter = (/** @type {string} */ code) => go(`/r/${code}`, true);
    const known = new Set(connection.known);
    const stop = connection.listen((message) => {
      if (message?.type === "room") {
        const dealt = message.re === undefined && message.seat !== undefined && !known.has(message.room);
        if (dealt && message.game === game.id) enter(message.room);
      } else if (message?.type === "notice" && message.code === "replaced" && !message.room) {
        giveUp(message);
      } else if (message?.type === "welcome") {
        const matchedMeanwhile = message.rooms.find((code) => !known.has(code));
        if (matchedMeanwhile) enter(matchedMeanwhile);
        else queue().catch(giveUp);
      }
    });
    queue().catch(giveUp);
    return () => {
      clearInterval(timer);
      stop();
      wanted = false;
      connection.release({ type: "unqueue" });
    };
  }, []);

  const offer = seconds >= OFFER_BOT_AFTER_SECONDS && game.bots.length > 0;
  return html`<div class="panel state">
    <span class="pips" aria-hidden="true"><i /><i /><i /></span>
    <h2>Looking for an opponent</h2>
    <p class="figure" role="timer">${clockFace(seconds * 1000)}</p>
    <p role="status">${offer ? "Nobody yet. A bot would be glad to play." : "You will meet whoever asks for the same game and clock."}</p>
    <div class="row">
      ${offer && html`<button class="button primary" onClick=${() => start(game.id, { ...terms, bot: usualLevel(game) })}>Play a bot instead</button>`}
      <button class="button" onClick=${onCancel}>Stop looking</button>
    </div>
  </div>`;
}
