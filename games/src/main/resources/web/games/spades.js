// Spades' entry module: the table with the player's hand under it, and the options form.
import { Choice, html, label, useEffect, useMemo, useOneAtATime, useState } from "parlour";
import { BidForm } from "./spades/bid-form.js";
import { Hand } from "./spades/hand.js";
import { usePacedScene } from "./spades/pacing.js";
import { ScoreBar, ScoreSheet } from "./spades/scores.js";
import { Countdown, Seat } from "./spades/seat.js";
import { describeBid, describeScene, eventText, promptText, tableNames, whyIllegal } from "./spades/text.js";
import TEXT from "./spades/text.json" with { type: "json" };
import { LastTrick, Trick } from "./spades/trick.js";

export const showsTimer = true;
export const reasons = Object.fromEntries(Object.entries(TEXT.reasons).map(([key, words]) => [key, label(words)]));

/** @param {import("./spades/scene.js").Props} props */
export function Board(props) {
  const { room, update, view, seat, mayMove, move, announce } = props;
  const { scene, step, current, skip } = usePacedScene(props);
  const [opened, open] = useState(/** @type {"trick" | "sheet" | null} */ (null));
  const [note, setNote] = useState({ seq: -1, text: "" });
  const send = useOneAtATime(move);
  const clockAt = useMemo(() => performance.now() + (update.clocks?.[update.toMove[0]] ?? Infinity), [update]);
  const names = tableNames(props);
  const mover = current && !scene.full && !scene.scored ? update.toMove[0] : undefined;
  const myTurn = mayMove && current;
  const legal = myTurn && view.phase === "playing" ? (update.legal ?? []).map(({ card }) => String(card)) : null;
  const prompt = promptText(scene, mover, seat, names);
  useCommentary(props, describeScene(scene, names), step, myTurn && prompt);
  useEffect(() => void (myTurn && open(null)), [myTurn]);

  const tell = (/** @type {string} */ text) => {
    setNote({ seq: update.seq, text });
    announce(text);
  };
  const refuse = () => (current ? tell(whyIllegal(view, mayMove)) : skip());
  const close = () => (opened ? open(null) : skip());
  const toggle = (/** @type {"trick" | "sheet"} */ panel, /** @type {string} */ text) =>
    html`<button class=${`show-${panel}`} aria-expanded=${opened === panel} onClick=${() => open(opened === panel ? null : panel)}>
      ${text}
    </button>`;
  const noted = note.seq === update.seq;
  return html`<div class="spades" data-phase=${scene.phase} data-current=${current}
    onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Escape" && close()}>
    <${ScoreBar} scene=${scene} names=${names} target=${view.target} />
    <div class="felt">
      ${scene.lastTrick && toggle("trick", "Last trick")} ${toggle("sheet", "Score sheet")}
      ${[0, 1, 2, 3].map(
        (each) =>
          html`<${Seat} seat=${each} player=${room.players[each]} scene=${scene} names=${names} moving=${each === mover}
            cards=${props.replay && scene.hands?.[each]}>
            ${each === mover && !props.replay && html`<${Countdown} until=${Math.min(props.timerAt ?? Infinity, clockAt)} />`}
          <//>`,
      )}
      <${Trick} scene=${scene} names=${names} />
      ${myTurn && view.phase === "bidding" && html`<${BidForm} partnerBid=${view.bids[((seat ?? 0) + 2) % 4]} send=${send} />`}
      ${opened === "trick" && scene.lastTrick && html`<${LastTrick} trick=${scene.lastTrick} names=${names} close=${close} />`}
      ${
        (opened === "sheet" || (scene.scored && !opened)) &&
        html`<${ScoreSheet} scene=${scene} names=${names} close=${(opened || !current) && close} />`
      }
    </div>
    <p class="prompt" data-mine=${myTurn}>${noted ? note.text : prompt}</p>
    ${
      seat !== null &&
      html`<${Hand} key=${scene.handNumber} cards=${scene.hand} legal=${legal} tell=${tell} refuse=${refuse}
        play=${(/** @type {string} */ card) => send({ kind: "play", card })} />`
    }
  </div>`;
}

/**
 * Tells screen readers of each bid, card and trick, and tells a player what was done for them when their time ran out.
 *
 * @param {import("./spades/scene.js").Props} props
 * @param {string} news what the scene shows that the one before it did not
 * @param {number} step
 * @param {string | false} request what the player is asked to do, on their turn
 */
function useCommentary(props, news, step, request) {
  const { update, seat, say, announce } = props;
  const names = tableNames(props);
  const spoken = [describeBid(update.events, names) || news, request].filter(Boolean).join(" ");
  useEffect(() => void (spoken && !update.result && announce(spoken)), [spoken, step]);
  useEffect(() => {
    const forced = update.events.find((event) => event.timedOut && event.seat === seat);
    if (forced) say(`${TEXT.events.timedOut} ${eventText(forced, names)}`);
  }, [update.seq]);
}

/** @type {[string, string, [number | undefined, string][]][]} */
const OPTIONS = [
  ["target", "Points to win", [200, 300, 500].map((points) => [points, String(points)])],
  ["hands", "Most hands", [undefined, 1, 4, 8].map((hands) => [hands, String(hands ?? "No limit")])],
  ["turnSeconds", "Time for a turn", [15, 30, 60, 0].map((time) => [time, time ? `${time} s` : "No limit"])],
];

/** @param {import("parlour").OptionsProps} props */
export const OptionsForm = ({ options, setOptions, againstBot }) =>
  OPTIONS.filter(([name]) => !(againstBot && name === "turnSeconds")).map(
    ([name, legend, items]) =>
      html`<${Choice} legend=${legend} items=${items} value=${options[name] ?? undefined}
        onChange=${(/** @type {number | undefined} */ value) => setOptions({ ...options, [name]: value })} />`,
  );
