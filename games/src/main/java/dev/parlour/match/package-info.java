/**
 * Runs any game without knowing its types: finds the games, binds their JSON, rolls their dice and folds their moves.
 * The server's rooms, the client's bots and the contract kit all play through it.
 */
@NullMarked
package dev.parlour.match;

import org.jspecify.annotations.NullMarked;
