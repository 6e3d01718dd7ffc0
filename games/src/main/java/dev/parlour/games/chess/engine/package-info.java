/**
 * The chess engine: an alpha-beta search, with an evaluation that averages hand-written terms and a small neural
 * network. Scores are in centipawns, for the side to move.
 */
@NullMarked
package dev.parlour.games.chess.engine;

import org.jspecify.annotations.NullMarked;
