/**
 * The chessboard: how each piece moves, which moves are legal, and FEN. It works on bitboards, in which bit 0 is a1,
 * bit 7 is h1 and bit 63 is h8, and is shared by the rules, the notation and the engine.
 */
@NullMarked
package dev.parlour.games.chess.board;

import org.jspecify.annotations.NullMarked;
