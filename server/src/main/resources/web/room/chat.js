import { html, useEffect, useRef, useState } from "parlour";

/** @typedef {import("../net/protocol.js").Chat} Line */

const MUTED = "parlour.muted";

/** Whether chat is muted. The choice is kept for every room, where the browser allows storage. */
function useMute() {
  const [muted, setMuted] = useState(() => {
    try {
      return localStorage.getItem(MUTED) === "true";
    } catch {
      return false;
    }
  });
  const toggle = () => {
    setMuted(!muted);
    try {
      localStorage.setItem(MUTED, String(!muted));
    } catch {
      // The choice then lasts as long as the page.
    }
  };
  return { muted, toggle };
}

/** @param {Line} line */
const spoken = ({ from, seat, text }) =>
  html`<p><b><bdi>${from}</bdi>${seat === undefined && " (watching)"}</b>${" "}<bdi>${text}</bdi></p>`;

/** @param {{lines: Line[], room: import("parlour").Room, ask: import("./actions.js").Ask}} props */
export function Chat({ lines, room, ask }) {
  const [text, setText] = useState("");
  const { muted, toggle } = useMute();
  const log = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => void log.current?.scrollTo(0, log.current.scrollHeight), [lines, muted]);
  const send = async (/** @type {Event} */ event) => {
    event.preventDefault();
    setText("");
    if (text.trim() && !(await ask("chat", { text }))) setText((since) => since || text);
  };
  return html`<section class="panel chat" aria-label="Chat">
    <header>
      <h2>Chat${room.watchers > 0 && html` <small class="quiet">${room.watchers} watching</small>`}</h2>
      <button class="button" type="button" onClick=${toggle}>${muted ? "Unmute" : "Mute"}</button>
    </header>
    <div ref=${log} role="log" aria-label="Messages" tabindex="0">
      ${muted && html`<p class="quiet">Chat is muted.</p>`}
      ${!muted && lines.length === 0 && html`<p class="quiet">Nobody has said anything yet.</p>`}
      ${!muted && lines.map(spoken)}
    </div>
    <form onSubmit=${send}>
      <input aria-label="Your message" placeholder="Say something" maxlength="500" autocomplete="off" value=${text}
        onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setText(event.currentTarget.value)} />
      <button class="button">Send</button>
    </form>
  </section>`;
}
