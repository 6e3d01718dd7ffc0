/** Conway's Life as a world that up to eight people share. The cells are computed in {@code engine}. */
@NullMarked
package dev.parlour.games.life;

import org.jspecify.annotations.NullMarked;
