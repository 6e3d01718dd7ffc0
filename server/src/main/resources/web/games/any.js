// Draws a game that has no view of its own, from the shape of its view, moves and events.
import { ListedMove, html, useEffect, useOneAtATime, useState } from "parlour";
import { rowsOf, targetsOn, tonesOf } from "./any/grid.js";
import { JsonLine, MoveButtons } from "./any/moves.js";
import { phrases, title } from "./any/phrases.js";

const NEWS_KEPT = 5;

/** @typedef {import("../net/protocol.js").Move} Move */

/** @param {import("parlour").BoardProps<Record<string, unknown>>} props */
export function Board({ room, update, view, mayMove, move, name, say, replay }) {
  const words = phrases(room.players.length, name);
  const news = useNews(update.seq, update.events.map(words.event));
  const play = useOneAtATime(move);
  const legal = update.legal ?? [];
  const fields = Object.entries(view).map(([key, held]) => ({ key, held, rows: rowsOf(held) }));
  const boards = fields.filter((field) => field.rows);
  const facts = fields.filter((field) => !field.rows && !(update.result && field.key === "toMove"));
  const aimed = boards.length === 1 && boards[0]?.key !== "columns" ? legal : [];
  const moves = update.legal
    ? html`<${MoveButtons} key=${update.turn} legal=${legal} describe=${words.move} move=${play} />`
    : html`<${JsonLine} move=${play} say=${say} />`;
  return html`<div class="any">
    ${boards.map(({ key, rows }) => html`<${Grid} name=${title(key)} captioned=${boards.length > 1} rows=${rows} legal=${aimed} describe=${words.move} move=${play} />`)}
    <div class="any-side stack">
      ${facts.length > 0 && html`<dl class="panel any-facts">${facts.map(({ key, held }) => html`<div><dt>${title(key)}</dt><dd>${words.value(key, held)}</dd></div>`)}</dl>`}
      ${mayMove && moves}
      <div class="any-news quiet" role="log" aria-label="What happened">${news.map(({ seq, key, line }) => html`<p key=${key}><${ListedMove} replay=${replay} step=${seq}>${line}<//></p>`)}</div>
    </div>
  </div>`;
}

/**
 * Keeps the last few sentences, and forgets them when a replay steps back.
 *
 * @param {number} seq
 * @param {string[]} lines
 */
function useNews(seq, lines) {
  const [news, setNews] = useState(/** @type {{seq: number, key: string, line: string}[]} */ ([]));
  useEffect(() => {
    const fresh = lines.map((line, index) => ({ seq, key: `${seq}.${index}`, line }));
    setNews((old) => [...old.filter((each) => each.seq < seq), ...fresh].slice(-NEWS_KEPT));
  }, [seq]);
  return news;
}

/**
 * The targets lie over the cells for the pointer. The keyboard has the same moves as buttons.
 *
 * @param {{name: string, captioned: boolean, rows: string[][], legal: Move[], describe: (move: Move) => string, move: (move: Move) => unknown}} props
 */
function Grid({ name, captioned, rows, legal, describe, move }) {
  const tones = tonesOf(rows);
  const { base = 0, spots = [] } = targetsOn(rows, legal) ?? {};
  const plain = spots.filter((spot) =>
    spots.every((other) => other === spot || other.column !== spot.column || other.row !== spot.row),
  );
  const at = (/** @type {number} */ x, /** @type {number | undefined} */ y) => ({
    gridColumn: `${x + 2}`,
    gridRow: y === undefined ? "2 / -1" : `${y + 2}`,
  });
  const number = (/** @type {number} */ x, /** @type {number} */ y) =>
    html`<small style=${at(x, y)}>${Math.max(x, y) + base}</small>`;
  const spoken = rows.map((row) => row.map((mark) => mark || "empty").join(" ")).join("; ");
  return html`<figure class="any-board" style=${{ "--columns": String(rows[0]?.length), "--rows": String(rows.length) }}>
    ${captioned && html`<figcaption>${name}</figcaption>`}
    <div class="any-grid" role="img" aria-label=${`${name}: ${spoken}`}>
      ${spots.length > 0 && rows[0]?.map((_, x) => number(x, -1))}
      ${spots.some((spot) => spot.row !== undefined) && rows.map((_, y) => number(-1, y))}
      ${rows.map((row, y) => row.map((mark, x) => html`<span class="any-cell" style=${at(x, y)} data-tone=${tones.get(mark)} data-long=${mark.length > 2}>${mark}</span>`))}
      ${plain.map((spot) => html`<span class="any-target" style=${at(spot.column, spot.row)} title=${describe(spot.move)} onClick=${() => move(spot.move)} />`)}
    </div>
  </figure>`;
}
