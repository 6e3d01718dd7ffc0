// Tracks the move that the player is entering. It is played on their turn, and queued as a premove at other times.
import { useLayoutEffect, useOneAtATime, useState } from "parlour";
import { castlings, kindOf, readFen, sideOf } from "./position.js";
import { castlingRights, looksLikeAMove, pathOf, reach } from "./premoves.js";

/** @typedef {import("./position.js").View} View */
/** @typedef {ReturnType<typeof useMoveEntry>} MoveEntry */

/** @param {import("parlour").BoardProps<View>} props */
export function useMoveEntry({ view, seat, mayMove, move, premove, say, announce }) {
  const [held, pick] = useState(/** @type {string | null} */ (null));
  const [asked, setAsked] = useState(/** @type {{fen: string, from: string, to: string} | null} */ (null));
  const play = useOneAtATime((/** @type {string} */ text) => move({ kind: "move", text }));
  const legal = (/** @type {string} */ prefix) => view.legal.filter((uci) => uci.startsWith(prefix));
  const pathOfOwn = (/** @type {Record<string, unknown> | undefined} */ made) =>
    made && seat !== null ? pathOf(String(made.text), view.fen, seat) : undefined;

  // A move is shown made before the server answers, and from then on the next one is a premove.
  const { placement, side } = readFen(view.fen);
  const promotion = mayMove && asked?.fen === view.fen ? asked : null;
  const made = promotion ?? pathOfOwn(premove?.sent);
  const mover = made && placement.get(made.from);
  const moved = Boolean(mover && mayMove && legal(made.from + made.to).length > 0);
  if (made && mover && moved) placement.set(made.to, mover).delete(made.from);
  const ahead = premove && (!mayMove || premove.sent) ? premove : undefined;

  const mayLift = (/** @type {string} */ square) => {
    const piece = placement.get(square);
    return Boolean(mayMove || ahead) && !promotion && piece !== undefined && sideOf(piece) === seat;
  };
  // A piece stays in the hand through the opponent's move, unless that move takes it.
  const picked = held && mayLift(held) ? held : null;
  useLayoutEffect(() => {
    if (held !== picked) pick(null);
    if (asked !== promotion) setAsked(null);
  });

  const pieceOn = (/** @type {string} */ square) => placement.get(square) ?? "";
  /** @param {string} from */
  const castles = (from) =>
    ahead ? (kindOf(pieceOn(from)) === "k" ? castlingRights(view.fen, from) : []) : castlings(view, from);
  /** @param {string} from */
  const targetsOf = (from) => [
    ...(ahead ? reach(pieceOn(from), from) : legal(from).map((uci) => uci.slice(2, 4))),
    ...castles(from).flatMap(({ rook, king }) => [rook, king]),
  ];

  /** @type {(text: string, isLegal?: (view: View) => boolean) => void} */
  const queue = (text, isLegal = () => true) => {
    // Only a takeback that the page missed while offline leads to another count of moves.
    const plies = view.history.length + (mayMove ? 2 : 1);
    ahead?.queue(
      { kind: "move", text },
      { name: `Your premove ${text}`, isLegal: (next) => next.history.length === plies && isLegal(next) },
    );
    announce(`Premove ${text}. Escape cancels it.`);
  };
  /** @type {(from: string, to: string) => void} */
  const queueSquares = (from, to) => {
    // A premove is made to save time, so it does not ask what a pawn becomes.
    const uci = from + to + (kindOf(pieceOn(from)) === "p" && /[18]/.test(to) ? "q" : "");
    queue(uci, (next) => next.legal.includes(uci));
  };

  return {
    placement,
    side,
    picked,
    pick,
    mayLift,
    premoving: Boolean(ahead),
    promoting: Boolean(promotion),
    targets: picked ? targetsOf(picked) : [],
    premoved: pathOfOwn(premove?.queued),
    /** @param {string} target says whether aiming there plays a move, with no premove to keep and no question to ask */
    playsAtOnce: (target) => !ahead && legal(picked + target).length <= 1,
    cancelPremove: () => premove?.cancel(),
    /** @type {(from: string, square: string) => void} */
    aim(from, square) {
      const to = castles(from).find(({ rook }) => rook === square)?.king ?? square;
      pick(null);
      if (ahead) {
        if (targetsOf(from).includes(to)) queueSquares(from, to);
      } else if (legal(from + to).length > 1) setAsked({ fen: view.fen, from, to });
      // If it is not legal, the server says what is wrong with it.
      else play(from + to);
    },
    /** @param {string | null} kind null takes the move back */
    promote(kind) {
      setAsked(null);
      if (kind && promotion) play(promotion.from + promotion.to + kind);
    },
    /**
     * Says whether the text was taken.
     *
     * @param {string} text
     */
    async type(text) {
      pick(null);
      if (!ahead) return play(text);
      // A second press of Enter must not queue the move that the first has sent.
      if (text === ahead.sent?.text) return false;
      if (looksLikeAMove(text)) queue(text);
      else say("That is not a move. Give two squares, like e2e4, or a piece and a square, like Nf3.");
      return looksLikeAMove(text);
    },
  };
}
