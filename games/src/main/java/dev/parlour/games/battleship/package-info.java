/**
 * Battleship: two hidden fleets and alternating shots. {@link dev.parlour.games.battleship.Battleship} holds the rules,
 * and the three bots know only what their seat's view shows.
 */
@NullMarked
package dev.parlour.games.battleship;

import org.jspecify.annotations.NullMarked;
