/** What surrounds every game in the full-screen client: players, clocks, chat, offers, the result and the next game. */
@NullMarked
package dev.parlour.cli.table;

import org.jspecify.annotations.NullMarked;
