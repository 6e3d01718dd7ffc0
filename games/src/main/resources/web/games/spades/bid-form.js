// Asks for the player's bid, and says what the chosen one would mean.
import { Choice, html, label, useEffect, useRef, useState } from "parlour";
import { bidText, counted } from "./text.js";
import TEXT from "./text.json" with { type: "json" };

const BIDS = Array.from({ length: 14 }, (_, tricks) => [tricks, label(bidText(tricks))]);

/** @param {{partnerBid: number | null, send: (move: {kind: string, tricks: number}) => void}} props */
export function BidForm({ partnerBid, send }) {
  const [tricks, setTricks] = useState(/** @type {number | null} */ (null));
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  useEffect(() => {
    if (document.activeElement === document.body) form.current?.querySelector("input")?.focus({ preventScroll: true });
  }, []);
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (tricks !== null) send({ kind: "bid", tricks });
  };
  return html`<form class="bid-form" ref=${form} onSubmit=${submit}>
    <${Choice} legend="Your bid" items=${BIDS} value=${tricks} onChange=${setTricks} />
    <p aria-live="polite">${tricks ? meaning(tricks, partnerBid) : TEXT.nil}</p>
    <button class="button primary" aria-disabled=${tricks === null}>${tricks === null ? "Bid" : `Bid ${bidText(tricks)}`}</button>
  </form>`;
}

/** @type {(tricks: number, partnerBid: number | null) => string} */
function meaning(tricks, partnerBid) {
  if (partnerBid === null) return "Your partner's bid will be added. Each trick bid wins or loses 10 points.";
  const contract = tricks + partnerBid;
  return `Your side will need ${counted(contract, "trick")}: ${10 * contract} points if it takes them, and -${10 * contract} if not.`;
}
