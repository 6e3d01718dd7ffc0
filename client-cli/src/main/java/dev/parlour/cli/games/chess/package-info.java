/** Chess, with its command, in the terminal, both line by line and on the full screen. */
@NullMarked
package dev.parlour.cli.games.chess;

import org.jspecify.annotations.NullMarked;
