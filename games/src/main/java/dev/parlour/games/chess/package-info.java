/** Chess as a Parlour game, standard and relaxed. The board, the notation and the engine are in the packages below. */
@NullMarked
package dev.parlour.games.chess;

import org.jspecify.annotations.NullMarked;
