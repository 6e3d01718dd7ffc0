// Shows what can be done in an unfinished room besides moving.
import { html, useLayoutEffect, useRef, useState } from "parlour";
import { useApp } from "../app.js";
import { CopyLink } from "../parts/copy-link.js";
import { Agreement } from "./offer.js";
import { afterForfeit, hasManySeats, isOut, ownPlayer } from "./seats.js";
import { StandIns } from "./stand-ins.js";
import { Terms } from "./terms.js";

/** @typedef {(type: string, fields?: object) => Promise<boolean>} Ask */
/** @typedef {{room: import("parlour").Room, game: import("parlour").GameInfo, module?: import("parlour").GameModule, ask: Ask}} Props */

/** @param {Props & {update?: import("../net/protocol.js").Update, abortable: boolean, resigned: boolean, out: boolean}} props */
export function Actions({ room, game, module, update, abortable, resigned, out, ask }) {
  const { go } = useApp();
  const [resigning, setResigning] = useState(false);
  // The lobby takes the room's place in the history, or Back would take the seat again.
  const leave = async () => (await ask("leave")) && go("/", true);
  const { seat } = room;
  const terms =
    room.status !== "waiting" && !game.dropIn && html`<${Terms} room=${room} game=${game} module=${module} />`;
  const standIns = html`<${StandIns} room=${room} />`;
  if (seat === undefined) {
    const watching = resigned ? "You have resigned, and are watching." : "You are watching.";
    return html`<div class="panel stack"><p class="quiet">${watching}</p>${standIns}${terms}</div>`;
  }
  if (out || isOut(ownPlayer(room))) {
    return html`<div class="panel stack">
      <p role="status">You are out, and the others play on. You can stay to see the end.</p>
      <button class="button" onClick=${leave}>Leave the room</button>
      ${terms}
    </div>`;
  }
  // To leave a tournament's room would be to forfeit.
  if (room.status === "waiting" && room.tournament) return null;
  if (room.status === "waiting")
    return html`<div class="row"><button class="button" onClick=${leave}>${room.reserved ? "Call the match off" : "Leave the room"}</button></div>`;
  if (game.dropIn) {
    return html`<div class="panel stack">
      <${CopyLink} path=${`/r/${room.room}`} text="A link for others" />
      <button class="button" onClick=${leave}>Leave this world</button>
    </div>`;
  }
  if (resigning)
    return html`<${Resignation} consequence=${resignationText(room, game, seat)} resign=${() => ask("resign")} cancel=${() => setResigning(false)} />`;
  const offered = room.offers.draw.includes(seat);
  const button = (/** @type {string} */ text, /** @type {() => unknown} */ act, disabled = false) =>
    html`<button class="button" disabled=${disabled} onClick=${act}>${text}</button>`;
  return html`<div class="panel stack">
    <div class="row">
      ${
        offered
          ? button("Withdraw the offer", () => ask("draw", { accept: false }))
          : !game.realTime &&
            button("Offer a draw", () => ask("draw"), room.offers.draw.length > 0 || Boolean(ownPlayer(room)?.standIn))
      }
      ${button("Resign", () => setResigning(true))}
      <${TakebackButton} room=${room} update=${update} ask=${ask} />
    </div>
    ${room.offers.takeback?.[0] === seat && html`<p role="status">You have asked to take back your move.</p>`}
    ${room.offers.takeback?.includes(seat) && html`<${Agreement} room=${room} kind="takeback" />`}
    ${offered && html`<p role="status">You have offered a draw.</p><${Agreement} room=${room} kind="draw" />`}
    ${standIns}
    ${
      abortable &&
      html`<div class="abort">
        ${button("Abort", () => ask("abort"))}
        <small class="quiet">Until everyone has moved, you can call the game off. Nobody loses.</small>
      </div>`
    }
    ${terms}
  </div>`;
}

/**
 * Once the game has allowed a takeback the button stays, so that the panel does not change with every move.
 *
 * @param {{room: import("parlour").Room, update?: import("../net/protocol.js").Update, ask: Ask}} props
 */
function TakebackButton({ room, update, ask }) {
  const shown = useRef(false);
  const offers = room.offers.takeback ?? [];
  const own = offers.some((seat) => seat === room.seat);
  shown.current ||= own || Boolean(update?.undoable);
  const press = () => ask("takeback", own ? { accept: false } : { seq: update?.seq });
  return (
    shown.current &&
    html`<button class="button" disabled=${!own && (!update?.undoable || offers.length > 0)} onClick=${press}>
      ${own ? "Cancel the takeback" : "Take back"}
    </button>`
  );
}

/**
 * Says what resigning will do at a table of many. Between two it needs no saying.
 *
 * @param {import("parlour").Room} room
 * @param {import("parlour").GameInfo} game
 * @param {number} seat
 */
function resignationText(room, game, seat) {
  if (!hasManySeats(room)) return "";
  const loss = room.players[seat]?.team === undefined ? "you come last" : "your team loses";
  const effect = {
    end: `The game ends for everyone, and ${loss}.`,
    out: "You will be out, and the others play on.",
    stand_in: "A bot plays your seat to the end. You can watch, but not take the seat back.",
  }[afterForfeit(room, game, seat)];
  return room.rated ? `${effect} You are rated as last.` : effect;
}

/**
 * The focus starts on the harmless answer, so that pressing Enter twice does not resign.
 *
 * @param {{consequence: string, resign: () => unknown, cancel: () => void}} props
 */
function Resignation({ consequence, resign, cancel }) {
  const harmless = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => harmless.current?.focus(), []);
  return html`<div class="panel stack" role="group" aria-labelledby="resignation">
    <p id="resignation">Give the game up? ${consequence}</p>
    <div class="row">
      <button class="button" onClick=${resign}>Yes, resign</button>
      <button class="button" ref=${harmless} onClick=${cancel}>No, play on</button>
    </div>
  </div>`;
}
