/**
 * Reads PGN files, as the standard has them and as sites really write them. Memory is bounded whatever the input, and a
 * damaged game costs only itself.
 */
@NullMarked
package dev.parlour.games.chess.pgn;

import org.jspecify.annotations.NullMarked;
