package dev.parlour.server.lobby;

import dev.parlour.protocol.Level;
import dev.parlour.server.room.GameTerms;
import org.jspecify.annotations.Nullable;

/**
 * What a player asks the queue for.
 *
 * @param bot the level of the bots that are to take the free seats, or null to wait for people
 */
public record GameRequest(
        GameTerms terms, TableLayout layout, @Nullable Level bot) {}
