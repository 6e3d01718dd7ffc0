/**
 * Reads PGN files, both standard ones and the variations that real sites write. Memory is bounded whatever the input,
 * and a damaged game does not affect the games after it.
 */
@NullMarked
package dev.parlour.games.chess.pgn;

import org.jspecify.annotations.NullMarked;
