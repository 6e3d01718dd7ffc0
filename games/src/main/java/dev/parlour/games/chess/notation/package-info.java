/** Moves as text: it parses what people type, writes standard algebraic notation, and explains illegal moves. */
@NullMarked
package dev.parlour.games.chess.notation;

import org.jspecify.annotations.NullMarked;
