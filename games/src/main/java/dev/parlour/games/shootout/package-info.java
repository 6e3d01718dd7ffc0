/**
 * Football Shootout: five phases in which attack and defence choose at once, in secret. {@link
 * dev.parlour.games.shootout.Shootout} holds the rules, and every event carries a line of commentary.
 */
@NullMarked
package dev.parlour.games.shootout;

import org.jspecify.annotations.NullMarked;
