// Shows what the viewer can do: enter or withdraw, and as the creator start, cancel, add a bot or remove an entrant.
import { html, label, useLayoutEffect, useOneAtATime, useRef, useState } from "parlour";
import { useApp } from "../../app.js";
import { standingText } from "../../parts/tournament-text.js";
import { helloAgain } from "../account.js";
import { usualLevel } from "../create-room.js";
import { explain } from "../error-text.js";
import { isDefaultName } from "../listings.js";
import { EntrantSelect } from "./games.js";
import { FORMATS } from "./text.js";

/** @typedef {{live: ReturnType<typeof import("../../net/use-tournament.js").useTournament>, info: import("parlour-client/protocol.js").Tournament}} Props */
/** @typedef {{text: string, yes: string, act: () => Promise<unknown>}} Question */

/** Sends one request at a time, shows why one was refused, and asks first where that is wanted. */
function useRequests() {
  const [fault, setFault] = useState("");
  const [question, ask] = useState(/** @type {Question | null} */ (null));
  const send = useOneAtATime(async (/** @type {() => Promise<unknown>} */ request) => {
    setFault("");
    await request().catch((error) => setFault(explain(error)));
  });
  const answer = (/** @type {boolean} */ yes) => {
    ask(null);
    if (yes && question) send(question.act);
  };
  const feedback = html`<p class="fault" role="alert">${fault}</p>
    ${question && html`<${Confirmation} question=${question} answer=${answer} />`}`;
  return { send, ask, feedback };
}

/**
 * The focus starts on the harmless answer.
 *
 * @param {{question: Question, answer: (yes: boolean) => void}} props
 */
function Confirmation({ question, answer }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return html`<dialog class="panel" ref=${dialog} aria-labelledby="question"
    onClose=${() => answer(dialog.current?.returnValue === "yes")}>
    <p id="question">${question.text}</p>
    <div class="row">
      <button class="button" onClick=${() => dialog.current?.close("yes")}>${question.yes}</button>
      <button class="button" autofocus onClick=${() => dialog.current?.close()}>No, go back</button>
    </div>
  </dialog>`;
}

/** @param {Props} props */
export function Entry({ live, info }) {
  const { connection, player } = useApp();
  const { send, ask, feedback } = useRequests();
  const [name, setName] = useState("");
  const row = info.standings.find(({ entrant }) => entrant === live.entrant);
  const open = info.status === "open";
  if (!row && info.status === "playing")
    return html`<p class="quiet">It has started, so it takes no more entrants.</p>`;
  if (!row && !open) return null;
  if (!row) {
    const unnamed = player.guest && isDefaultName(player.name);
    const enter = (/** @type {Event} */ event) => {
      event.preventDefault();
      send(async () => {
        if (unnamed && name.trim()) await helloAgain(connection, name.trim());
        await live.enter();
      });
    };
    const type = (/** @type {{currentTarget: HTMLInputElement}} */ event) => setName(event.currentTarget.value);
    return html`<div class="panel stack entry" data-keeps-focus tabindex="-1">
      <form class="field-and-button" onSubmit=${enter}>
        ${
          unnamed
            ? html`<label class="field">Your name in the standings
                <input name="name" value=${name} onInput=${type} placeholder=${player.name} autocomplete="nickname" />
              </label>`
            : html`<p>Play as <b><bdi>${player.name}</bdi></b>.</p>`
        }
        <button class="button primary large">Enter</button>
      </form>
      ${feedback}
    </div>`;
  }
  const later = info.format === "swiss" ? "you are not paired again" : "you forfeit those still to come";
  const text = `Withdraw for good? You lose any game that you are playing, and ${later}.`;
  const act = () => live.withdraw();
  const withdraw = () => (open ? send(act) : ask({ text, yes: "Yes, withdraw", act }));
  const active = info.status !== "over" && !row.withdrawn;
  return html`<div class="panel stack entry" data-keeps-focus tabindex="-1">
    <div class="row">
      <p role="status">${entrantText({ live, info }, row)}</p>
      ${active && live.room && html`<a class="button primary" href=${`/r/${live.room}`}>Go to your game</a>`}
      ${active && html`<button class="button" onClick=${withdraw}>Withdraw</button>`}
    </div>
    ${feedback}
  </div>`;
}

/**
 * @param {Props} props
 * @param {import("./text.js").Standing} row the viewer's
 */
function entrantText({ live, info }, row) {
  if (info.status === "open") return "You have entered. Keep this page open: it takes you to each of your games.";
  if (row.withdrawn) return "You are no longer in the tournament.";
  if (info.cancelled) return "You had entered this tournament.";
  if (info.status === "over") {
    const joint = info.standings.some((other) => other !== row && other.place === row.place) ? "joint " : "";
    return `You finished ${joint}${standingText(row)}.`;
  }
  if (live.room) return "Your game is ready.";
  const bye = info.byes.some(({ round, entrant }) => round === info.round && entrant === row.entrant);
  const done = info.format === "swiss" ? info.round === info.rounds : row.played === 2 * (info.standings.length - 1);
  const next = done ? "You have no more games to play." : "Your next game opens by itself.";
  return bye ? `You have a bye in this round, which is worth a point. ${next}` : next;
}

/** @param {Props} props */
export function StartButton({ live, info }) {
  const { say } = useApp();
  const start = useOneAtATime(() => live.start().catch((error) => say(explain(error))));
  const { fewest } = FORMATS[info.format];
  const tooFew = info.standings.length < fewest;
  const cut = info.format === "swiss" && info.rounds ? " A small field may get fewer rounds than were asked for." : "";
  return html`<div class="row">
    <button class="button primary large" aria-disabled=${tooFew} onClick=${start}>Start</button>
    <small class="quiet">${tooFew ? `It needs ${fewest} entrants at least.` : `Nobody can enter after the start.${cut}`}</small>
  </div>`;
}

/** @param {Props} props */
export function CreatorControls({ live, info }) {
  const game = useApp().games.find(({ id }) => id === info.game);
  const { send, ask, feedback } = useRequests();
  const [level, setLevel] = useState(game && usualLevel(game));
  const [chosen, choose] = useState(0);
  const open = info.status === "open";
  const active = info.standings.filter(({ withdrawn }) => !withdrawn);
  const target = active.find(({ entrant }) => entrant === chosen);
  const remove = () =>
    target &&
    ask({
      text: `Remove ${target.name}?${open ? "" : " They lose any game that they are playing, and cannot come back."}`,
      yes: "Yes, remove",
      act: () => live.remove(target.entrant),
    });
  const cancel = () =>
    ask({
      text: `Cancel the tournament for everyone? ${open ? "This cannot be undone." : "The games in play end, and nobody wins it."}`,
      yes: "Yes, cancel it",
      act: () => live.cancel(),
    });
  const pickLevel = (/** @type {{currentTarget: HTMLSelectElement}} */ event) => setLevel(event.currentTarget.value);
  const addBot = () => send(() => live.addBot(/** @type {Parameters<typeof live.addBot>[0]} */ (level)));
  return html`<section class="panel stack creator">
    <h2>You run this tournament</h2>
    ${open && html`<${StartButton} live=${live} info=${info} />`}
    ${
      open &&
      level &&
      html`<div class="field-and-button">
        <label class="field">One of the server's bots<select value=${level} onChange=${pickLevel}>
          ${game?.bots.map((each) => html`<option value=${each}>${label(each)}</option>`)}
        </select></label>
        <button class="button" data-repeatable onClick=${addBot}>Add a bot</button>
      </div>`
    }
    <div class="field-and-button">
      <${EntrantSelect} label="Remove an entrant" none="Choose one" rows=${active} value=${target?.entrant ?? 0} onChange=${choose} />
      <button class="button" aria-disabled=${!target} onClick=${remove}>Remove</button>
    </div>
    <div class="row"><button class="button" onClick=${cancel}>Cancel the tournament</button></div>
    ${feedback}
  </section>`;
}
