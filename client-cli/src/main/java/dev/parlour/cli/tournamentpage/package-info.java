/** The full-screen page of a tournament, which keeps itself up to date and takes an entrant to each of their games. */
@NullMarked
package dev.parlour.cli.tournamentpage;

import org.jspecify.annotations.NullMarked;
