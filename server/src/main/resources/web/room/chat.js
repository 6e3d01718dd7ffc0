import { html, useEffect, useRef, useState } from "parlour";

/** @typedef {import("../net/protocol.js").Chat} Line */

/** @param {Line} line */
const spoken = ({ from, seat, text }) =>
  html`<p><b><bdi>${from}</bdi>${seat === undefined && " (watching)"}</b>${" "}<bdi>${text}</bdi></p>`;

/** @param {{lines: Line[], room: import("parlour").Room, ask: import("./actions.js").Ask}} props */
export function Chat({ lines, room, ask }) {
  const [text, setText] = useState("");
  const log = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => void log.current?.scrollTo(0, log.current.scrollHeight), [lines]);
  const send = async (/** @type {Event} */ event) => {
    event.preventDefault();
    setText("");
    if (text.trim() && !(await ask("chat", { text }))) setText((since) => since || text);
  };
  return html`<section class="panel chat" aria-label="Chat">
    <h2>Chat${room.watchers > 0 && html` <small class="quiet">${room.watchers} watching</small>`}</h2>
    <div ref=${log} role="log" aria-label="Messages" tabindex="0">
      ${lines.length === 0 && html`<p class="quiet">Nobody has said anything yet.</p>`}
      ${lines.map(spoken)}
    </div>
    <form onSubmit=${send}>
      <input aria-label="Your message" placeholder="Say something" maxlength="500" autocomplete="off" value=${text}
        onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setText(event.currentTarget.value)} />
      <button class="button">Send</button>
    </form>
  </section>`;
}
