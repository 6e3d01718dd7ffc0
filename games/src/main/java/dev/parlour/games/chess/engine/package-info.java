/**
 * The chess engine: an alpha-beta search over a hand-written evaluation. Scores are in hundredths of a pawn, for the
 * side to move.
 */
@NullMarked
package dev.parlour.games.chess.engine;

import org.jspecify.annotations.NullMarked;
