/** The full-screen client's page for a room: the players, the chat and the actions around a game's screen. */
@NullMarked
package dev.parlour.cli.roompage;

import org.jspecify.annotations.NullMarked;
