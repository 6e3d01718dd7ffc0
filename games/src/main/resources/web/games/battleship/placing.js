// The placing phase: the fleet starts at random, and the player may rearrange it before sending it.
import { classes, html, label, sessionValue, useLayoutEffect, useRef, useState } from "parlour";
import { cellsOf, knownShips, nearest, obstacle, shuffled, turned, describePlacement } from "./fleet.js";
import { Horizon, ShipPicture } from "./pictures.js";
import { LabelledGrid, placementStyle } from "./board.js";
import TEXT from "./text.json" with { type: "json" };

/** @typedef {import("./fleet.js").Placement} Placement */

/** @type {Record<string, (from: Placement, to: Placement) => boolean>} */
const DIRECTIONS = {
  ArrowLeft: (from, to) => to.row === from.row && to.column < from.column,
  ArrowRight: (from, to) => to.row === from.row && to.column > from.column,
  ArrowUp: (from, to) => to.column === from.column && to.row < from.row,
  ArrowDown: (from, to) => to.column === from.column && to.row > from.row,
};

/** @param {import("./fleet.js").Props & {seat: number, board: import("./fleet.js").Board}} props */
export function Placing({ room, view, seat, board, move, say, announce }) {
  const sent = knownShips(view, seat, board);
  // The layout is saved so that a reload finds the ships where they were left.
  const saved = sessionValue(`battleship:${room.room}:${seat}`);
  const [layout, setLayout] = useState(() => /** @type {Placement[] | null} */ (saved.load()) ?? shuffled(board, sent));
  const [sending, setSending] = useState(false);
  useLayoutEffect(() => saved.save(layout), [layout]);

  const put = (/** @type {Placement} */ placement) => {
    if (sending) return;
    setLayout((before) => before.map((each) => (each.name === placement.name ? placement : each)));
    announce(label(describePlacement(placement)));
  };
  const shuffle = () => {
    if (sending) return;
    const next = shuffled(board);
    setLayout(next);
    announce(next.map(describePlacement).join(". "));
  };
  const begin = async () => {
    if (sending) return;
    setSending(true);
    // The ships go one by one, so a reload can leave some on the server, and the player may have moved those since.
    let accepted = sent.length === 0 || (await move({ kind: "clear" }));
    for (const placement of layout)
      accepted &&= await move({ kind: "place", ship: placement.name, cells: cellsOf(placement) });
    setSending(false);
  };

  return html`<${Horizon} />
    <div class="placing">
      <div class="story">
        <p class="dateline">${TEXT.dateline}</p>
        <h2>${TEXT.title}</h2>
        ${TEXT.story.map((paragraph) => html`<p>${paragraph}</p>`)}
      </div>
      <div class="own-board" data-repeatable role="group" aria-label="Your fleet">
        <${LabelledGrid} size=${board.size}>
          ${layout.map(
            (placement) =>
              html`<${MovableShip} key=${placement.name} placement=${placement} layout=${layout} size=${board.size} put=${put} say=${say} />`,
          )}
        <//>
      </div>
      <div class="actions">
        <div class="row">
          <button class="button begin" aria-disabled=${sending} onClick=${begin}>Begin the battle</button>
          <button class="button" data-repeatable aria-disabled=${sending} onClick=${shuffle}>Shuffle</button>
        </div>
        <p id="battleship-help">
          Drag a ship to move her, and tap to turn her. By keyboard, Tab picks a ship, the arrows move and Enter turns.
        </p>
      </div>
    </div>`;
}

/**
 * A ship that can be dragged, moved with the arrow keys and turned.
 *
 * @param {{placement: Placement, layout: Placement[], size: number, put: (placement: Placement) => void, say: (text: string) => void}} props
 */
function MovableShip({ placement, layout, size, put, say }) {
  const [dragged, setDragged] = useState(/** @type {Placement | null} */ (null));
  const grip = useRef({ x: 0, y: 0, held: false, dragged: false });

  const under = (/** @type {PointerEvent} */ event) => {
    const cell = /** @type {Element} */ (event.currentTarget).getBoundingClientRect()[
      placement.across ? "height" : "width"
    ];
    /** @type {(from: number, pixels: number, span: number) => number} */
    const slid = (from, pixels, span) => Math.max(0, Math.min(size - span, from + Math.round(pixels / cell)));
    return {
      name: placement.name,
      length: placement.length,
      across: placement.across,
      row: slid(placement.row, event.pageY - grip.current.y, placement.across ? 1 : placement.length),
      column: slid(placement.column, event.pageX - grip.current.x, placement.across ? placement.length : 1),
    };
  };
  const grab = (/** @type {PointerEvent} */ event) => {
    if (event.button !== 0) return;
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    grip.current = { x: event.pageX, y: event.pageY, held: true, dragged: false };
  };
  const drag = (/** @type {PointerEvent} */ event) => {
    if (!grip.current.held) return;
    grip.current.dragged ||= Math.hypot(event.pageX - grip.current.x, event.pageY - grip.current.y) > 8;
    if (grip.current.dragged) setDragged(under(event));
  };
  const drop = (/** @type {PointerEvent} */ event) => {
    if (!grip.current.held || !grip.current.dragged) return;
    const other = obstacle(under(event), layout);
    if (other) say(`Your ${other.name} is in the way. Ships may touch, but not overlap.`);
    else put(under(event));
  };
  const letGo = () => {
    grip.current.held = false;
    setDragged(null);
  };
  const shift = (/** @type {Placement | undefined} */ found, /** @type {string} */ how) => {
    if (found) put(found);
    else say(`The ${placement.name} has no room to ${how}.`);
  };
  const moveByKey = (/** @type {KeyboardEvent} */ event) => {
    grip.current.dragged = false;
    if (!(event.key in DIRECTIONS)) return;
    event.preventDefault();
    const ahead = (/** @type {Placement} */ to) =>
      to.across === placement.across && DIRECTIONS[event.key](placement, to);
    shift(nearest(placement, layout, size, ahead), "move that way");
  };
  const turn = () => grip.current.dragged || shift(turned(placement, layout, size), "turn");

  return html`<button class=${classes("ship", dragged && "dragged", dragged && obstacle(dragged, layout) && "overlapping")}
    style=${placementStyle(dragged ?? placement)} data-ship=${placement.name} title=${label(placement.name)}
    aria-label=${label(describePlacement(placement))} aria-describedby="battleship-help"
    onPointerDown=${grab} onPointerMove=${drag} onPointerUp=${drop} onLostPointerCapture=${letGo}
    onKeyDown=${moveByKey} onClick=${turn}>
    <${ShipPicture} ...${placement} />
  </button>`;
}
