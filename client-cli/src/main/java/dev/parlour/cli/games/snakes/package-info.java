/** Snakes in the terminal. It is played on the full screen only; line by line it can just be replayed. */
@NullMarked
package dev.parlour.cli.games.snakes;

import org.jspecify.annotations.NullMarked;
