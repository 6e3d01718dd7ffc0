/** The {@code new-game} command, which writes a game's project from the templates in the resource folder of that name. */
@NullMarked
package dev.parlour.cli.newgame;

import org.jspecify.annotations.NullMarked;
