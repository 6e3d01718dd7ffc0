// Follows the player's challenges, and shows on any page those that they have received and the news of a decline.
import { html, useLayoutEffect, useState } from "parlour";
import { useApp, useModule } from "../app.js";
import { roomCode } from "./text.js";

/** @typedef {import("parlour-client/protocol.js").ChallengesMessage} ChallengeLists */

/** @type {ChallengeLists} */
const NONE = { type: "challenges", received: [], sent: [], blocked: [], guestsBlocked: false };

/** The server's last answer, for the components that appear after it. It is null until the player's first. */
let latest = /** @type {ChallengeLists | null} */ (null);

/** Gives the player's unanswered challenges and their blocks. */
export function useChallenges() {
  const { connection } = useApp();
  const [, redraw] = useState({});
  useLayoutEffect(() => connection.client.on("message", ({ type }) => type === "challenges" && redraw({})), []);
  return latest ?? NONE;
}

/** Keeps the challenges up to date, and gives the notices of declines with a way to dismiss one. */
function useDeclines() {
  const { connection, player } = useApp();
  const [declines, setDeclines] = useState(/** @type {import("parlour-client/protocol.js").NoticeMessage[]} */ ([]));
  useLayoutEffect(() => {
    // A request that fails is made again at the next welcome.
    const refresh = () => connection.ask({ type: "challenges" }).catch(() => {});
    const isOpen = (/** @type {string} */ code) =>
      latest && [...latest.received, ...latest.sent].some(({ room }) => room === code);
    refresh();
    const stop = connection.client.on("message", (message) => {
      if (message.type === "challenges") latest = message;
      else if (message.type === "notice" && message.code === "challenge_declined")
        setDeclines((all) => [...all, message]);
      else if (message.type === "welcome") refresh();
      else if (message.type === "activity" && (message.status === "waiting" || isOpen(message.room))) refresh();
      else if (message.type === "room" && (message.reserved || isOpen(message.room))) refresh();
    });
    return () => {
      stop();
      latest = null;
      setDeclines([]);
    };
  }, [player.id]);
  const dismiss = (/** @type {string | undefined} */ code) =>
    setDeclines((all) => all.filter(({ room }) => room !== code));
  return { declines, dismiss };
}

/** @param {{path: string}} props */
export function Challenges({ path }) {
  const { declines, dismiss } = useDeclines();
  const shown = roomCode(/^\/r\/([^/?]+)/.exec(path)?.[1] ?? "");
  const received = useChallenges().received.filter(({ room }) => room !== shown);
  const banners = useModule(received.length > 0, () => import("./challenge-banners.js"));
  // A room's own page says that it was declined.
  useLayoutEffect(() => void (declines.some(({ room }) => room === shown) && dismiss(shown)), [declines]);
  return html`${banners && html`<${banners.ChallengeBanners} received=${received} />`}
    ${declines.map(
      ({ room, message }) =>
        html`<div class="game-alert" key=${room}>
          <p>${message}</p>
          <button class="button" onClick=${() => dismiss(room)}>Hide</button>
        </div>`,
    )}`;
}
