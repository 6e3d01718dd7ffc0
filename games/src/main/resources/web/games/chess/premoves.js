// Says where a piece could go if the other pieces were out of its way, and which squares a written move names.
import { SQUARES, kindOf, pieceOf, readFen, sideOf } from "./position.js";

/** @typedef {{from: string, to: string}} Path */

const CASTLES = /[o0]-?[o0](-?[o0])?/i;
const PATH = /^([KQRBNP]|[kqrnp])?([a-h])?([1-8])?[-x]?([a-h][1-8])=?[qrbnQRBN]?[+#]?$/;

/** @type {Record<string, (across: number, along: number) => boolean>} */
const REACHES = {
  k: (across, along) => Math.max(across, along) === 1,
  q: (across, along) => REACHES.r(across, along) || REACHES.b(across, along),
  r: (across, along) => across === 0 || along === 0,
  b: (across, along) => across === along,
  n: (across, along) => across * along === 2,
};

/**
 * Gives each way in which the king on a square still has the right to castle.
 *
 * @param {string} fen
 * @param {string} from
 */
export function castlingRights(fen, from) {
  const side = from === "e1" ? 0 : 1;
  if (from !== "e1" && from !== "e8") return [];
  return [
    { right: "k", rook: `h${from[1]}`, king: `g${from[1]}` },
    { right: "q", rook: `a${from[1]}`, king: `c${from[1]}` },
  ].filter(({ right }) => fen.split(" ")[2].includes(pieceOf(side, right)));
}

/**
 * Gives the squares to which a piece may be premoved. The opponent's move may clear a way or take a piece of one's own,
 * so nothing blocks.
 *
 * @param {string} piece
 * @param {string} from
 */
export function reach(piece, from) {
  const side = sideOf(piece);
  return SQUARES.filter((to) => {
    const across = Math.abs(to.charCodeAt(0) - from.charCodeAt(0));
    const forward = (Number(to[1]) - Number(from[1])) * (side === 0 ? 1 : -1);
    if (kindOf(piece) !== "p") return to !== from && REACHES[kindOf(piece)](across, Math.abs(forward));
    return forward === 1 ? across <= 1 : forward === 2 && across === 0 && from[1] === "27"[side];
  });
}

/**
 * Says whether a text could be a move in some position. The server reads it when it is sent.
 *
 * @param {string} text
 */
export const looksLikeAMove = (text) => CASTLES.test(text) || /[a-h]\s*[1-8]/i.test(text);

/**
 * Finds the squares of a move in the usual notations, to mark them. It gives nothing if the text could mean several.
 *
 * @param {string} text
 * @param {string} fen
 * @param {number} side
 * @returns {Path | undefined}
 */
export function pathOf(text, fen, side) {
  const castles = text.match(CASTLES);
  if (castles) return { from: `e${"18"[side]}`, to: `${castles[1] ? "c" : "g"}${"18"[side]}` };
  const [, letter, file, rank, to] = text.replaceAll(" ", "").match(PATH) ?? [];
  if (!to) return undefined;
  if (file && rank) return { from: file + rank, to };
  const piece = pieceOf(side, kindOf(letter ?? "p"));
  const onFile = file ?? (kindOf(piece) === "p" ? to[0] : "");
  const origins = [...readFen(fen).placement].filter(
    ([from, each]) =>
      each === piece && from.startsWith(onFile) && from.endsWith(rank ?? "") && reach(piece, from).includes(to),
  );
  return origins.length === 1 ? { from: origins[0][0], to } : undefined;
}
