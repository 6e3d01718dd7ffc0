package dev.parlour.server.director;

import dev.parlour.match.Catalog;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.store.TournamentGames;
import dev.parlour.server.store.TournamentStore;
import dev.parlour.server.time.TimeSource;
import java.util.concurrent.Executor;
import java.util.function.LongConsumer;

/**
 * The services that all tournaments share.
 *
 * @param pool threads that may wait for the store
 * @param pairingNanos is told how long each pairing took
 */
public record DirectorServices(
        TournamentStore store,
        TournamentGames games,
        Catalog catalog,
        Rooms rooms,
        TimeSource time,
        Executor pool,
        LongConsumer pairingNanos) {}
