/** Tells a player who is looking elsewhere that a game needs them, with the terminal's bell and the window's title. */
@NullMarked
package dev.parlour.cli.alert;

import org.jspecify.annotations.NullMarked;
