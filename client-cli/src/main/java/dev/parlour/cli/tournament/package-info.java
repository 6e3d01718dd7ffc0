/** The {@code tournament} command, which creates, runs and shows tournaments. */
@NullMarked
package dev.parlour.cli.tournament;

import org.jspecify.annotations.NullMarked;
