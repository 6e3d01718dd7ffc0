/**
 * Spades, a card game for two partnerships. {@link dev.parlour.games.spades.Spades} is the game, and an example of
 * teams, timers, private events and stand-ins.
 */
@NullMarked
package dev.parlour.games.spades;

import org.jspecify.annotations.NullMarked;
