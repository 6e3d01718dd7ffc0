// Shows a room's chat, and keeps track of unread and unsent lines.
import { html, useEffect, useRef, useState } from "parlour";
import { useApp } from "../app.js";
import { Alert } from "./alert.js";
import { useInView } from "./hooks.js";

/** @typedef {import("../net/protocol.js").Chat} Line */
/** @typedef {{text: string, copiesBefore: number, failed: boolean}} Unsent */

/**
 * Keeps text across page loads, where the browser allows storage.
 *
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @returns {[string | null, (value: string) => void]}
 */
function useStored(storage, key) {
  const [value, setValue] = useState(() => {
    try {
      return window[storage].getItem(key);
    } catch {
      return null;
    }
  });
  const store = (/** @type {string} */ next) => {
    setValue(next);
    try {
      window[storage].setItem(key, next);
    } catch {
      // It then lasts as long as the page.
    }
  };
  return [value, store];
}

/**
 * Counts the times that someone has said something. Lines have no ids, so this tells a new one from its repeats.
 *
 * @param {Line[]} lines
 * @param {{from: string, text: string}} said
 */
const copies = (lines, { from, text }) => lines.filter((line) => line.from === from && line.text === text).length;

/**
 * Holds the state that the chat's panel and its alert share: whether it is muted, and the newest line if that has not been on screen.
 *
 * @param {Line[]} lines
 * @param {boolean} laidOut whether the board above the chat has been drawn
 */
export function useChat(lines, laidOut) {
  const { player } = useApp();
  const [mute, setMute] = useStored("localStorage", "parlour.muted");
  const [lastRead, setLastRead] = useStored("sessionStorage", "parlour.chatRead");
  const [inView, watch] = useInView(laidOut);
  const muted = mute === "true";
  const last = lines.at(-1);
  const mark = last && JSON.stringify([last.from, last.text, copies(lines, last)]);
  const markRead = () => void (mark && setLastRead(mark));
  useEffect(() => void (inView && markRead()), [inView, mark]);
  const unread = inView === false && !muted && mark !== lastRead && last?.from !== player.name ? last : undefined;
  return { lines, muted, toggleMute: () => setMute(String(!muted)), unread, markRead, watch };
}

/** @param {Line} line */
function chatLine({ from, seat, text, guest, watchersOnly }) {
  const notes = [guest && "guest", seat === undefined && (watchersOnly ? "to watchers" : "watching")].filter(Boolean);
  return html`<b><bdi>${from}</bdi></b>${notes.length > 0 && html`<small> (${notes.join(", ")})</small>`}${" "}<bdi>${text}</bdi>`;
}

/**
 * Shows the newest line while the chat is off the screen.
 *
 * @param {{chat: ReturnType<typeof useChat>}} props
 */
export function UnreadChat({ chat: { unread, markRead } }) {
  const reply = () => {
    document.querySelector(".chat")?.scrollIntoView({ block: "nearest" });
    /** @type {HTMLElement | null} */ (document.querySelector(".chat input"))?.focus();
  };
  return (
    unread && html`<${Alert} kind="unread" answers=${[["Reply", reply]]} dismiss=${markRead}>${chatLine(unread)}<//>`
  );
}

/**
 * Tracks the player's lines that the server has not confirmed.
 *
 * @param {Line[]} lines
 * @param {import("./actions.js").Ask} ask
 */
function useOutbox(lines, ask) {
  const from = useApp().player.name;
  const [outbox, setOutbox] = useState(/** @type {Unsent[]} */ ([]));
  const remove = (/** @type {Unsent} */ line) => setOutbox((all) => all.filter((each) => each !== line));
  const send = async (/** @type {string} */ text) => {
    const line = { text, copiesBefore: copies(lines, { from, text }), failed: false };
    setOutbox((all) => [...all, line]);
    if (await ask("chat", { text })) remove(line);
    else setOutbox((all) => all.map((each) => (each === line ? { ...line, failed: true } : each)));
  };
  const resend = (/** @type {Unsent} */ line) => {
    remove(line);
    send(line.text);
  };
  // A line whose answer was lost with the connection may turn up in the log after all.
  const unsent = outbox.filter(({ text, copiesBefore }) => copies(lines, { from, text }) <= copiesBefore);
  return { unsent, send, resend };
}

/** @param {{chat: ReturnType<typeof useChat>, room: import("parlour").Room, ask: import("./actions.js").Ask}} props */
export function Chat({ chat: { lines, muted, toggleMute, watch }, room, ask }) {
  const [text, setText] = useState("");
  const { unsent, send, resend } = useOutbox(lines, ask);
  const log = useRef(/** @type {HTMLElement | null} */ (null));
  const failures = unsent.filter((line) => line.failed).length;
  useEffect(() => void log.current?.scrollTo(0, log.current.scrollHeight), [lines, muted, unsent.length, failures]);
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    setText("");
    if (text.trim()) send(text.trim());
  };
  const pending = (/** @type {Unsent} */ line) =>
    html`<p class="unsent">
      <bdi>${line.text}</bdi>${" "}
      ${
        line.failed
          ? html`<strong>Not sent.</strong> <button class="button" onClick=${() => resend(line)}>Send again</button>`
          : html`<small>Sending…</small>`
      }
    </p>`;
  const audience =
    room.status === "playing" ? "Only other watchers hear you until the game is over." : "The players hear you too.";
  return html`<section class="panel chat" aria-label="Chat">
    <header>
      <h2>Chat${room.watchers > 0 && html` <small class="quiet">${room.watchers} watching</small>`}</h2>
      <button class="button" type="button" onClick=${toggleMute}>${muted ? "Unmute" : "Mute"}</button>
    </header>
    <div ref=${watch}>
      <div ref=${log} role="log" aria-label="Messages" tabindex="0">
        ${muted && html`<p class="quiet">Chat is muted.</p>`}
        ${!muted && lines.length + unsent.length === 0 && html`<p class="quiet">Nobody has said anything yet.</p>`}
        ${!muted && lines.map((line) => html`<p>${chatLine(line)}</p>`)}
        ${unsent.map(pending)}
      </div>
    </div>
    <form onSubmit=${submit}>
      <input aria-label="Your message" placeholder="Say something" maxlength="500" autocomplete="off" value=${text}
        onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setText(event.currentTarget.value)} />
      <button class="button">Send</button>
    </form>
    ${room.seat === undefined && html`<small class="quiet">${audience}</small>`}
  </section>`;
}
