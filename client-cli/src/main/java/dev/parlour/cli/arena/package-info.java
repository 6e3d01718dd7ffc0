/**
 * Plays bots against each other with no server, and says how sure the outcome is. Each game follows from the seed and
 * its own number, so the order in which threads finish them changes nothing.
 */
@NullMarked
package dev.parlour.cli.arena;

import org.jspecify.annotations.NullMarked;
