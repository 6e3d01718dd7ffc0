/**
 * Two-state cellular automata on a rectangle, computed 64 cells at a time. It knows nothing of files or of players.
 */
@NullMarked
package dev.parlour.games.life.engine;

import org.jspecify.annotations.NullMarked;
