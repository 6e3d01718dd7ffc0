/**
 * Runs any game without knowing its types: it finds the games, converts their JSON, seeds their dice and applies their
 * moves. The server's rooms, the client's bots and {@code GameContract} all play through it.
 */
@NullMarked
package dev.parlour.match;

import org.jspecify.annotations.NullMarked;
