/** The registry of each game's user interface. Each game's own code is in a subpackage. */
@NullMarked
package dev.parlour.cli.games;

import org.jspecify.annotations.NullMarked;
