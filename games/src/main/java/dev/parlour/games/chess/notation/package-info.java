/** Moves and games as text: what people type, standard algebraic notation, and PGN. It also says why a move is wrong. */
@NullMarked
package dev.parlour.games.chess.notation;

import org.jspecify.annotations.NullMarked;
