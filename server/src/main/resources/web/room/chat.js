import { html, useEffect, useRef, useState } from "parlour";

/** @param {{lines: import("../net/protocol.js").Chat[], room: import("parlour").Room, ask: (type: string, fields?: object) => Promise<boolean>}} props */
export function Chat({ lines, room, ask }) {
  const [text, setText] = useState("");
  const log = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => void log.current?.scrollTo(0, log.current.scrollHeight), [lines]);
  const send = async (/** @type {Event} */ event) => {
    event.preventDefault();
    setText("");
    if (text.trim() && !(await ask("chat", { text }))) setText(text);
  };
  return html`<section class="panel chat" aria-label="Chat">
    <h2>Chat${room.watchers > 0 && html` <small class="quiet">${room.watchers} watching</small>`}</h2>
    <div ref=${log} role="log" aria-label="Messages" tabindex="0">
      ${lines.length === 0 && html`<p class="quiet">Nobody has said anything yet.</p>`}
      ${lines.map((line) => html`<p><b><bdi>${line.from}</bdi>${line.seat === undefined && " (watching)"}</b>${" "}<bdi>${line.text}</bdi></p>`)}
    </div>
    <form onSubmit=${send}>
      <input aria-label="Your message" placeholder="Say something" maxlength="500" autocomplete="off" value=${text} onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => setText(event.currentTarget.value)} />
      <button class="button">Send</button>
    </form>
  </section>`;
}
