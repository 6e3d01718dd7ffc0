/**
 * Snakes, for two to eight players who all move at once. {@link dev.parlour.games.snakes.Snakes} is the game, and an
 * example of one that runs in real time.
 */
@NullMarked
package dev.parlour.games.snakes;

import org.jspecify.annotations.NullMarked;
