package dev.parlour.server.host;

import dev.parlour.match.Catalog;
import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.limit.FairScheduler;
import dev.parlour.server.limit.WorkQueue;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.RoomChangeNotification;
import dev.parlour.server.room.RoomEffects;
import dev.parlour.server.room.SeatedPlayer;
import dev.parlour.server.room.Timeouts;
import dev.parlour.server.store.Journal;
import dev.parlour.server.time.TimeSource;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.Supplier;

/**
 * What the host of every room works with.
 *
 * @param work runs what would hold up an event loop: heavy moves, and the folding of games that have them
 */
public record HostServices(
        Catalog catalog,
        Journal journal,
        TimeSource time,
        Timeouts timeouts,
        Supplier<Seed> seeds,
        Bots bots,
        WorkQueue work,
        RoomCapacity capacity,
        Consumer<RoomEffects.Rematch> rematches,
        Consumer<RoomChangeNotification> activities) {

    private static final int MOST_WAITING = 1024;

    /** Makes the queue for the rooms' costly work. {@code waited} hears each wait in milliseconds. */
    public static WorkQueue workQueue(FairScheduler scheduler, LongConsumer waited) {
        Refusal full =
                new Refusal(ErrorCode.UNAVAILABLE, "The server has too much work waiting. Send this again shortly.");
        return scheduler.queue(new FairScheduler.QueueConfig(Integer.MAX_VALUE, MOST_WAITING, full, waited));
    }

    public HostServices with(Bots others) {
        return new HostServices(catalog, journal, time, timeouts, seeds, others, work, capacity, rematches, activities);
    }

    /** Supplies the players for the server's own seats. */
    @FunctionalInterface
    public interface Bots {
        Peer create(SeatedPlayer bot, Rules rules, Rooms rooms);
    }
}
