package dev.parlour.server.simulation;

import dev.parlour.server.room.GameTerms;
import dev.parlour.server.testing.TableGame;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run, determined by its seed: play with faults, then time without faults, then a wait for every room to end. */
final class Simulation {
    private static final int MOST_TASKS_AT_ONCE = 10_000;

    private static final int MOST_TURNS_LEFT = 4 * TableGame.TARGET;

    private final EventLog eventLog = new EventLog();
    private final InvariantChecker checker = new InvariantChecker(SimulatedGames.CATALOG, eventLog);
    private final SimulatedStore store = new SimulatedStore(checker, eventLog);
    private final Random random;
    private final List<SimulatedPlayer> players;
    private final SimulatedOrganiser organiser;
    private int failuresPerHundred;
    private SimulatedServer server;

    private Simulation(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong()); // Random starts alike for seeds that are alike.
        players = Stream.of("Ann", "Bob", "Cat", "Dan")
                .limit(2 + random.nextInt(3))
                .map(name -> new SimulatedPlayer(name, random, checker, eventLog))
                .toList();
        organiser = new SimulatedOrganiser(players, random, eventLog);
        failuresPerHundred = 5 * random.nextInt(3);
        server = start(0);
    }

    /** Runs a seed, and fails with it and the last events if a rule is broken. */
    static EventLog run(long seed) {
        Simulation simulation = new Simulation(seed);
        try {
            simulation.play();
            simulation.stopFaults();
            simulation.end();
            return simulation.eventLog;
        } catch (RuntimeException | AssertionError e) {
            throw new AssertionError(
                    "Seed %d: %s. Repeat it with -Dsimulation.seed=%d -Dsimulation.runs=1. The last events:%n%s"
                            .formatted(seed, e.getMessage(), seed, String.join("\n", simulation.eventLog.last(40))),
                    e);
        }
    }

    private void play() {
        List<GameTerms> terms = List.of(SimulatedGames.terms(random), SimulatedGames.terms(random));
        int tasksPerStep = 2 + random.nextInt(14);
        for (int steps = 20 + random.nextInt(100); steps > 0; steps--) {
            int choice = random.nextInt(100);
            if (choice == 0) {
                crash();
            } else if (choice == 1) {
                pass(Duration.ofSeconds(1L << random.nextInt(21)));
            } else if (choice == 2) {
                organiser.act(server, terms.get(0));
            } else if (choice < 20) {
                pass(Duration.ofMillis(random.nextInt(1_000)));
            } else {
                players.get(random.nextInt(players.size())).act(server, terms.get(random.nextInt(8) == 0 ? 1 : 0));
            }
            work(random.nextInt(tasksPerStep));
        }
    }

    /** Once the store works again, all pending work must finish. */
    private void stopFaults() {
        failuresPerHundred = 0;
        settle(7, Duration.ofSeconds(1));
        // At a table bots may still be playing each other, so a room that waits for one must only get further.
        Map<ReferenceRoom, Integer> waiting = checker.rooms().values().stream()
                .filter(ReferenceRoom::waitsForABot)
                .collect(Collectors.toMap(room -> room, ReferenceRoom::entries));
        settle(1, Duration.ofSeconds(1));
        waiting.forEach((room, entries) -> eventLog.require(room.entries() > entries, "a bot makes its move"));
    }

    private void end() {
        players.stream().filter(player -> random.nextBoolean()).forEach(SimulatedPlayer::disconnect);
        settle(2, Duration.ofMinutes(1));
        settle(3, Duration.ofDays(8));
        for (int turn = 0; turn < MOST_TURNS_LEFT && server.rooms.size() > 0; turn++) {
            settle(1, Duration.ofDays(8)); // At a table a timer or a forfeit may end only one turn.
        }
        eventLog.require(store.unfinished().isEmpty(), "every room ends");
        eventLog.require(server.rooms.size() == 0, "the memory of a room that has ended is freed");
        eventLog.require(
                players.stream().allMatch(SimulatedPlayer::isSettled),
                "every request is answered, and every peer let go");
        eventLog.throwIfBroken();
    }

    private void settle(int times, Duration step) {
        for (int i = 0; i < times; i++) {
            pass(step);
            work(MOST_TASKS_AT_ONCE);
            eventLog.require(!server.scheduler.step(), "the server comes to rest");
        }
    }

    private void work(int tasks) {
        for (int i = 0; i < tasks && server.scheduler.step(); i++) {
            eventLog.throwIfBroken();
        }
    }

    private void pass(Duration step) {
        eventLog.note("time", step);
        server.time.advance(step);
    }

    private void crash() {
        eventLog.note("server", "crashes");
        players.forEach(SimulatedPlayer::dropConnections);
        checker.steering().crashed(checker.rooms());
        server = start(server.time.millis());
    }

    private SimulatedServer start(long uptime) {
        return new SimulatedServer(
                SimulatedGames.CATALOG,
                random,
                uptime,
                scheduler ->
                        new FlakyJournal(store, scheduler, () -> random.nextInt(100) < failuresPerHundred, eventLog));
    }
}
