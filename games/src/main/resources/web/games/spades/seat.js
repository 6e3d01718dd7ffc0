// Shows one seat at the table: its player, bid and tricks, the time left for its turn, and in a replay its cards.
import { classes, html, useTimeLeft } from "parlour";
import { Card } from "./card-face.js";
import { bidText, counted } from "./text.js";

const HURRY_SECONDS = 10;
/** A longer time is not worth counting down at the table. */
const MOST_SECONDS_SHOWN = 99;

/**
 * @param {object} props
 * @param {number} props.seat
 * @param {import("parlour").Room["players"][number]} props.player
 * @param {import("./scene.js").Scene} props.scene
 * @param {import("./text.js").Names} props.names
 * @param {boolean} props.moving
 * @param {string[] | false} [props.cards] those to show face up
 * @param {import("preact").ComponentChildren} props.children
 */
export function Seat({ seat, player, scene, names, moving, cards, children }) {
  const [bid, tricks] = [scene.bids[seat], scene.tricks[seat]];
  const absence = player?.standIn ? "stand-in" : !player?.connected && "away";
  const notes = [
    seat === names.partner && "partner",
    absence,
    scene.phase === "bidding" && seat === scene.dealer && "dealer",
  ];
  const bidding = scene.phase === "bidding";
  const tally = bid === null ? "–" : bidding ? `bid ${bidText(bid)}` : `${tricks} / ${bidText(bid)}`;
  const spoken = bid === null ? "No bid yet" : `Bid ${bidText(bid)}, has taken ${counted(tricks, "trick")}`;
  return html`<div class="seat" data-place=${names.place(seat)} data-team=${seat % 2} role="group" aria-label=${names.who(seat)}>
    <div class=${classes("badge", moving && "moving")}>
      <bdi>${names.short(seat)}</bdi>
      <small>${notes.filter(Boolean).join(" · ")}</small>
      <b class=${classes("tally", bid === 0 && tricks > 0 && "failed")} aria-hidden="true">${tally}</b>
      <span class="visually-hidden">${spoken}</span>
      ${children}
    </div>
    ${cards && html`<div class="open-hand">${cards.map((card) => html`<${Card} key=${card} card=${card} />`)}</div>`}
  </div>`;
}

/** @param {{until: number}} props by `performance.now`, and infinite if the turn has no limit */
export function Countdown({ until }) {
  const seconds = Math.ceil((useTimeLeft(until < Infinity ? until : undefined) ?? Infinity) / 1000);
  if (seconds > MOST_SECONDS_SHOWN) return null;
  return html`<span class=${classes("turn-timer", seconds <= HURRY_SECONDS && "hurry")} role="timer"
    aria-label=${`${counted(seconds, "second")} left`}>${seconds}</span>`;
}
