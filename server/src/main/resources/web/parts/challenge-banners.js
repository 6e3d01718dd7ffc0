// Draws the challenges that the player has received, with the ways to answer them.
import { html, useState } from "parlour";
import { useApp, useGame } from "../app.js";
import { explain } from "../pages/error-text.js";
import { guestMark, playerPath, useTitles } from "../pages/listings.js";
import { termsText } from "../pages/terms.js";
import { ratingText } from "./text.js";

/** @typedef {import("parlour-client/protocol.js").Challenge} Challenge */

/** More would bury the page. The rest follow as these are answered, and the lobby lists them all. */
const MOST_SHOWN = 2;

/** @param {{received: Challenge[]}} props */
export function ChallengeBanners({ received }) {
  const [putOff, setPutOff] = useState(/** @type {string[]} */ ([]));
  return received
    .filter(({ room }) => !putOff.includes(room))
    .slice(0, MOST_SHOWN)
    .map(
      (each) => html`<${Banner} key=${each.room} challenge=${each} later=${() => setPutOff([...putOff, each.room])} />`,
    );
}

/** @param {{challenge: Challenge, later: () => void}} props */
function Banner({ challenge, later }) {
  const { connection, games, say } = useApp();
  const titleOf = useTitles();
  const { room, from, rated, seat } = challenge;
  const game = games.find((each) => each.id === challenge.game);
  const side = useGame(challenge.game).data?.sides?.[seat];
  const [busy, setBusy] = useState(false);
  const answer = async (/** @type {string} */ type, done = "") => {
    setBusy(true);
    try {
      await connection.ask({ type, room });
      connection.rooms.left(room);
      say(done);
    } catch (error) {
      const why = /** @type {Error & {code?: string}} */ (error);
      say(why.code === "no_such_room" ? "That challenge has been cancelled." : explain(why));
    }
    await connection.ask({ type: "challenges" }).catch(() => {});
    setBusy(false);
  };
  const blocked = `${from.guest ? "Guests" : from.name} can no longer challenge you. You can undo that on your account page.`;
  const name = from.guest
    ? html`<bdi>${from.name}</bdi>${guestMark(from)}`
    : html`<a href=${playerPath(from.profile ?? from.name)}><bdi>${from.name}</bdi></a>`;
  const terms = /** @type {Parameters<typeof termsText>[1]} */ (challenge);
  const facts = [game && termsText(game, terms), !rated && "Unrated", side && `You play ${side}`].filter(Boolean);
  return html`<div class="game-alert challenge-alert">
    <p>
      ${name}${!from.guest && from.rating !== undefined && ` (${ratingText(from.rating, from.provisional)})`} challenges you to ${titleOf(challenge.game)}.
      <small>${facts.join(" · ")}</small>
    </p>
    <div class="row">
      <a class="button primary" href=${`/r/${room}`}>Accept</a>
      <button class="button" disabled=${busy} onClick=${() => answer("leave")}>Decline</button>
      <button class="button" disabled=${busy} onClick=${() => answer("block", blocked)}>${from.guest ? "Block guests" : "Block"}</button>
      <button class="button" onClick=${later}>Later</button>
    </div>
  </div>`;
}
