/** The user interface of a game that has none of its own. It goes by the shape of the game's JSON. */
@NullMarked
package dev.parlour.cli.games.generic;

import org.jspecify.annotations.NullMarked;
