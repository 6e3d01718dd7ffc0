/** Matchmaking: it pairs the players in the queue, and opens rematches. */
@NullMarked
package dev.parlour.server.lobby;

import org.jspecify.annotations.NullMarked;
