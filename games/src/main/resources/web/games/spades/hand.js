// Shows the player's own cards. A mouse or a key plays one at once; a finger lifts it first, and plays it with a second tap.
import { arrowKeys, classes, html, useEffect, useRef, useState } from "parlour";
import { Card } from "./card-face.js";
import { cardName } from "./cards.js";

/**
 * @param {object} props
 * @param {string[]} props.cards
 * @param {string[] | null} props.legal null unless a card is to be played now
 * @param {(card: string) => void} props.play
 * @param {() => void} props.refuse answers a press on a card that cannot be played
 * @param {(sentence: string) => void} props.tell
 */
export function Hand({ cards, legal, play, refuse, tell }) {
  const [lifted, lift] = useState("");
  const [focused, setFocused] = useState("");
  const [byTouch, setByTouch] = useState(false);
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  // The card or the bid that had the focus is gone, so each turn brings the focus back, unless it is in use elsewhere.
  useEffect(() => {
    lift("");
    const free = document.activeElement === document.body || element.current?.contains(document.activeElement);
    const first = /** @type {HTMLElement | null | undefined} */ (element.current?.querySelector(".legal"));
    if (free) first?.focus({ preventScroll: true });
  }, [legal?.join()]);

  const press = (/** @type {string} */ card, /** @type {MouseEvent} */ click) => {
    if (!legal?.includes(card)) {
      lift("");
      return refuse();
    }
    if (!byTouch || click.detail === 0 || lifted === card) return play(card);
    lift(card);
    return tell(`Tap the ${cardName(card)} again to play it.`);
  };
  // A key that is held down must not play a card at each turn.
  const onKey = (/** @type {KeyboardEvent} */ event) =>
    event.repeat && event.key === "Enter" ? event.preventDefault() : arrowKeys(cards.length)(event);
  const tabStop = cards.includes(focused) ? focused : cards[0];
  return html`<div class=${classes("hand", legal && "choosing")} role="toolbar" aria-label="Your cards" ref=${element}
    onKeyDown=${onKey}
    onPointerDown=${(/** @type {PointerEvent} */ event) => setByTouch(event.pointerType !== "mouse")}>
    ${cards.map(
      (card) =>
        html`<button key=${card} class=${classes(legal?.includes(card) && "legal", card === lifted && "lifted")}
          data-card=${card} data-repeatable=${String(byTouch && card !== lifted)} aria-disabled=${!legal?.includes(card)}
          tabindex=${card === tabStop ? 0 : -1} onFocus=${() => setFocused(card)}
          onClick=${(/** @type {MouseEvent} */ click) => press(card, click)}>
          <${Card} card=${card} />
        </button>`,
    )}
  </div>`;
}
