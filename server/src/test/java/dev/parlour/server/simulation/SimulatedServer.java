package dev.parlour.server.simulation;

import dev.parlour.match.Catalog;
import dev.parlour.match.Seed;
import dev.parlour.server.bots.BotPool;
import dev.parlour.server.host.HostServices;
import dev.parlour.server.host.LocalRooms;
import dev.parlour.server.host.RoomCapacity;
import dev.parlour.server.host.RoomRecovery;
import dev.parlour.server.lobby.Lobby;
import dev.parlour.server.options.LimitOptions;
import dev.parlour.server.room.RoomEffects;
import dev.parlour.server.room.Timeouts;
import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.testing.Schedulers;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.Executor;
import java.util.function.Function;

/** The server from one start to its crash: the real rooms, lobby and bots, with no thread. */
final class SimulatedServer {
    private static final Timeouts TIMEOUTS = new Timeouts(Duration.ofSeconds(30), Duration.ofMinutes(2));

    final ManualTime time = new ManualTime();
    final SeededScheduler scheduler;
    final LocalRooms rooms;
    final Lobby lobby;

    SimulatedServer(Catalog catalog, Random random, long uptime, Function<SeededScheduler, FlakyJournal> store) {
        time.advance(Duration.ofMillis(uptime));
        scheduler = new SeededScheduler(random);
        FlakyJournal journal = store.apply(scheduler);
        List<Executor> loops = List.of(scheduler.lane(), scheduler.lane());
        Duration pause = Duration.ofMillis(300L * random.nextInt(2));
        BotPool bots = new BotPool(
                scheduler.pool(), scheduler.pool(), 2, time, pause, new SplittableRandom(random.nextLong()));
        rooms = new LocalRooms(
                new HostServices(
                        catalog,
                        journal,
                        time,
                        TIMEOUTS,
                        () -> Seed.draw(random),
                        bots::createBot,
                        Schedulers.forRooms(scheduler.pool()),
                        new RoomCapacity(new LimitOptions(), true),
                        this::rematch,
                        news -> {}),
                () -> loops.get(random.nextInt(loops.size())));
        lobby = new Lobby(rooms, time, random, waited -> {});
        new RoomRecovery(journal::unfinished, rooms, time).begin();
    }

    private void rematch(RoomEffects.Rematch rematch) {
        lobby.rematch(rematch);
    }
}
