/** The full-screen client's menus: the welcome, each game's ways to play, and all else that is not a game in play. */
@NullMarked
package dev.parlour.cli.hall;

import org.jspecify.annotations.NullMarked;
