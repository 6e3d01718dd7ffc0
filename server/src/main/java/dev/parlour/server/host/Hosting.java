package dev.parlour.server.host;

import dev.parlour.match.Catalog;
import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.server.room.Entrant;
import dev.parlour.server.room.Patience;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.Reaction;
import dev.parlour.server.store.Journal;
import dev.parlour.server.time.Time;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What the host of every room works with.
 *
 * @param labour runs what would hold up an event loop: heavy moves, and the folding of games that have them
 */
public record Hosting(
        Catalog catalog,
        Journal journal,
        Time time,
        Patience patience,
        Supplier<Seed> seeds,
        Bots bots,
        Executor labour,
        Occupancy occupancy,
        Consumer<Reaction.Rematch> rematches) {

    public Hosting with(Bots others) {
        return new Hosting(catalog, journal, time, patience, seeds, others, labour, occupancy, rematches);
    }

    /** Supplies the players for the server's own seats. */
    @FunctionalInterface
    public interface Bots {
        Peer hire(Entrant bot, Rules rules, Rooms rooms);
    }
}
