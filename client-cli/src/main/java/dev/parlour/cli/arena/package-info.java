/**
 * Plays bots against each other with no server, and returns their scores with confidence intervals. Each game depends
 * only on the seed and its own number, so the order in which threads finish changes nothing.
 */
@NullMarked
package dev.parlour.cli.arena;

import org.jspecify.annotations.NullMarked;
