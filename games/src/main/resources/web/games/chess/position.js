// Reads positions and moves from a chess view. The rules stay on the server, which lists the legal moves.

/** @typedef {{fen: string, legal: string[], check: boolean, lastMove?: string, history: string[]}} View */
/** @typedef {Map<string, string>} Placement the letter of FEN on each occupied square */

export const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
export const SIDES = ["White", "Black"];

/** In reading order, as White sees them. */
export const SQUARES = [..."87654321"].flatMap((rank) => [..."abcdefgh"].map((file) => file + rank));

/** @type {Record<string, string>} */
export const KINDS = { k: "king", q: "queen", r: "rook", b: "bishop", n: "knight", p: "pawn" };

/** @type {Record<string, number>} */
const PIECE_VALUES = { k: 0, q: 9, r: 5, b: 3, n: 3, p: 1 };

/** @param {string} piece */
export const kindOf = (piece) => piece.toLowerCase();

/** @param {string} piece */
export const sideOf = (piece) => (piece === kindOf(piece) ? 1 : 0);

/** @type {(side: number, kind: string) => string} */
export const pieceOf = (side, kind) => (side === 0 ? kind.toUpperCase() : kind);

/** @param {string} piece */
export const nameOf = (piece) => `${SIDES[sideOf(piece)].toLowerCase()} ${KINDS[kindOf(piece)]}`;

/** @param {string} fen */
export function readFen(fen) {
  const [ranks, side, , , , number] = fen.split(" ");
  const cells = [...ranks.replaceAll("/", "").replace(/\d/g, (run) => " ".repeat(Number(run)))];
  /** @type {Placement} */
  const placement = new Map(cells.flatMap((piece, index) => (piece === " " ? [] : [[SQUARES[index], piece]])));
  return { placement, side: side === "w" ? 0 : 1, number: Number(number) };
}

/**
 * Gives each way in which the piece on a square may castle now: where its rook stands, and where the king lands.
 *
 * @param {View} view
 * @param {string} from
 */
export function castlings(view, from) {
  const [file, rank] = from;
  if (file !== "e" || kindOf(readFen(view.fen).placement.get(from) ?? "") !== "k") return [];
  return [
    { rook: `h${rank}`, king: `g${rank}` },
    { rook: `a${rank}`, king: `c${rank}` },
  ].filter(({ king }) => view.legal.includes(from + king));
}

/**
 * Gives the pieces that a side has lost. A promoted pawn is not one of them.
 *
 * @param {number} side
 * @param {string} start the FEN that the game began with
 * @param {View} view
 */
export function lostBy(side, start, view) {
  const first = readFen(start);
  const promoted = view.history
    .filter((_, ply) => (first.side + ply) % 2 === side)
    .flatMap((san) => san.match(/=(.)/)?.[1] ?? [])
    .map((letter) => pieceOf(side, kindOf(letter)));
  const had = [...first.placement.values(), ...promoted];
  const kept = [...readFen(view.fen).placement.values(), ...promoted.map(() => pieceOf(side, "p"))];
  return Object.keys(KINDS)
    .map((kind) => pieceOf(side, kind))
    .flatMap((piece) => had.filter((each) => each === piece).slice(kept.filter((each) => each === piece).length));
}

/**
 * Gives a side's lead in material, in pawns.
 *
 * @param {number} side
 * @param {Placement} placement
 */
export const leadOf = (side, placement) =>
  [...placement.values()].reduce(
    (sum, piece) => sum + PIECE_VALUES[kindOf(piece)] * (sideOf(piece) === side ? 1 : -1),
    0,
  );

/**
 * Pairs each square that a piece has come to with the one that it left, between any two positions of a game. So
 * castling and a replay's steps back need no rule of their own.
 *
 * @param {Placement} before
 * @param {Placement} after
 */
export function movedPieces(before, after) {
  const left = new Map([...before].filter(([square, piece]) => after.get(square) !== piece));
  const come = [...after].filter(([square, piece]) => before.get(square) !== piece);
  return come.flatMap(([to, piece]) => {
    const [from] =
      [...left].find(([, each]) => each === piece) ??
      [...left].find(([, each]) => sideOf(each) === sideOf(piece) && [each, piece].map(kindOf).includes("p")) ??
      [];
    return from && left.delete(from) ? [{ from, to }] : [];
  });
}

/**
 * Puts a move into words, such as "knight from g1 to f3, check".
 *
 * @param {string} san
 * @param {string} uci
 */
export function describeMove(san, uci) {
  const promotion = san.match(/=(.)/)?.[1];
  const mover = KINDS[kindOf(san.match(/^[KQRBN]/)?.[0] ?? "p")];
  return [
    san.startsWith("O-O")
      ? `castles ${san.startsWith("O-O-O") ? "queenside" : "kingside"}`
      : `${mover} from ${uci.slice(0, 2)} ${san.includes("x") ? "takes on" : "to"} ${uci.slice(2, 4)}`,
    promotion && `becomes a ${KINDS[kindOf(promotion)]}`,
    san.endsWith("+") && "check",
    san.endsWith("#") && "checkmate",
  ]
    .filter(Boolean)
    .join(", ");
}
