// The first act: the fleet lies at random, and the player may move it about before sending it.
import { classes, html, label, useLayoutEffect, useRef, useState } from "parlour";
import { keep, recall } from "./saved-layout.js";
import { cellsOf, knownShips, nearest, obstacle, shuffled, turned, whereabouts } from "./fleet.js";
import { Horizon, Hull } from "./pictures.js";
import { Chart, moored } from "./board.js";
import { STORY } from "./text.js";

/** @typedef {import("./fleet.js").Berth} Berth */

/** @type {Record<string, (from: Berth, to: Berth) => boolean>} */
const HEADINGS = {
  ArrowLeft: (from, to) => to.row === from.row && to.column < from.column,
  ArrowRight: (from, to) => to.row === from.row && to.column > from.column,
  ArrowUp: (from, to) => to.column === from.column && to.row < from.row,
  ArrowDown: (from, to) => to.column === from.column && to.row > from.row,
};

/** @param {import("./fleet.js").Props & {seat: number, board: import("./fleet.js").Board}} props */
export function Placing({ room, view, seat, board, move, say, announce }) {
  const sent = knownShips(view, seat, board);
  const [layout, setLayout] = useState(() => recall(room) ?? shuffled(board, sent));
  const [sending, setSending] = useState(false);
  useLayoutEffect(() => keep(room, layout), [layout]);

  const put = (/** @type {Berth} */ berth) => {
    if (sending) return;
    setLayout((before) => before.map((each) => (each.name === berth.name ? berth : each)));
    announce(label(whereabouts(berth)));
  };
  const shuffle = () => {
    if (sending) return;
    const next = shuffled(board);
    setLayout(next);
    announce(next.map(whereabouts).join(". "));
  };
  const begin = async () => {
    if (sending) return;
    setSending(true);
    // The ships go one by one, so a reload can leave some on the server, and the player may have moved those since.
    let standing = sent.length === 0 || (await move({ kind: "clear" }));
    for (const berth of layout) standing &&= await move({ kind: "place", ship: berth.name, cells: cellsOf(berth) });
    setSending(false);
  };

  return html`<${Horizon} />
    <div class="placing">
      <div class="story">
        <p class="dateline">Jamaica, October 1720</p>
        <h2>The last night of Calico Jack</h2>
        ${STORY.map((paragraph) => html`<p>${paragraph}</p>`)}
      </div>
      <div class="harbour" data-repeatable role="group" aria-label="Your fleet">
        <${Chart} size=${board.size}>
          ${layout.map(
            (berth) =>
              html`<${Movable} key=${berth.name} berth=${berth} layout=${layout} size=${board.size} put=${put} say=${say} />`,
          )}
        <//>
      </div>
      <div class="orders">
        <div class="row">
          <button class="button begin" aria-disabled=${sending} onClick=${begin}>Begin the battle</button>
          <button class="button" data-repeatable aria-disabled=${sending} onClick=${shuffle}>Shuffle</button>
        </div>
        <p id="battleship-orders">
          Drag a ship to move her, and tap to turn her. By keyboard, Tab picks a ship, the arrows move and Enter turns.
        </p>
      </div>
    </div>`;
}

/**
 * A ship that can be dragged, steered and turned.
 *
 * @param {{berth: Berth, layout: Berth[], size: number, put: (berth: Berth) => void, say: (text: string) => void}} props
 */
function Movable({ berth, layout, size, put, say }) {
  const [towed, setTowed] = useState(/** @type {Berth | null} */ (null));
  const grip = useRef({ x: 0, y: 0, held: false, dragged: false });

  const under = (/** @type {PointerEvent} */ event) => {
    const cell = /** @type {Element} */ (event.currentTarget).getBoundingClientRect()[
      berth.across ? "height" : "width"
    ];
    /** @type {(from: number, pixels: number, span: number) => number} */
    const slid = (from, pixels, span) => Math.max(0, Math.min(size - span, from + Math.round(pixels / cell)));
    return {
      name: berth.name,
      length: berth.length,
      across: berth.across,
      row: slid(berth.row, event.pageY - grip.current.y, berth.across ? 1 : berth.length),
      column: slid(berth.column, event.pageX - grip.current.x, berth.across ? berth.length : 1),
    };
  };
  const grab = (/** @type {PointerEvent} */ event) => {
    if (event.button !== 0) return;
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    grip.current = { x: event.pageX, y: event.pageY, held: true, dragged: false };
  };
  const tow = (/** @type {PointerEvent} */ event) => {
    if (!grip.current.held) return;
    grip.current.dragged ||= Math.hypot(event.pageX - grip.current.x, event.pageY - grip.current.y) > 8;
    if (grip.current.dragged) setTowed(under(event));
  };
  const drop = (/** @type {PointerEvent} */ event) => {
    if (!grip.current.held || !grip.current.dragged) return;
    const other = obstacle(under(event), layout);
    if (other) say(`Your ${other.name} is in the way. Ships may touch, but not overlap.`);
    else put(under(event));
  };
  const letGo = () => {
    grip.current.held = false;
    setTowed(null);
  };
  const shift = (/** @type {Berth | undefined} */ found, /** @type {string} */ how) => {
    if (found) put(found);
    else say(`The ${berth.name} has no room to ${how}.`);
  };
  const steer = (/** @type {KeyboardEvent} */ event) => {
    grip.current.dragged = false;
    if (!(event.key in HEADINGS)) return;
    event.preventDefault();
    const ahead = (/** @type {Berth} */ to) => to.across === berth.across && HEADINGS[event.key](berth, to);
    shift(nearest(berth, layout, size, ahead), "move that way");
  };
  const turn = () => grip.current.dragged || shift(turned(berth, layout, size), "turn");

  return html`<button class=${classes("ship", towed && "towed", towed && obstacle(towed, layout) && "fouled")}
    style=${moored(towed ?? berth)} data-ship=${berth.name} title=${label(berth.name)}
    aria-label=${label(whereabouts(berth))} aria-describedby="battleship-orders"
    onPointerDown=${grab} onPointerMove=${tow} onPointerUp=${drop} onLostPointerCapture=${letGo}
    onKeyDown=${steer} onClick=${turn}>
    <${Hull} ...${berth} />
  </button>`;
}
