/** Battleship as a pirate tale. The player places a fleet ship by ship, and then fights on three panels side by side. */
@NullMarked
package dev.parlour.cli.screen.battleship;

import org.jspecify.annotations.NullMarked;
