/** Spades in the terminal, both line by line and on the full screen. */
@NullMarked
package dev.parlour.cli.games.spades;

import org.jspecify.annotations.NullMarked;
