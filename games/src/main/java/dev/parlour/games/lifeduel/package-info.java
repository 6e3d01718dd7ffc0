/**
 * Life Duel: Conway's Life in two colours, where each player changes the board a little before every generation.
 * {@link dev.parlour.games.lifeduel.LifeDuel} is the game, and a client tries moves out with
 * {@link dev.parlour.games.lifeduel.LifeDuelView#preview}.
 */
@NullMarked
package dev.parlour.games.lifeduel;

import org.jspecify.annotations.NullMarked;
