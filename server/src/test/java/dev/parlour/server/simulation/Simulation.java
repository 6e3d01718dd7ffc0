package dev.parlour.server.simulation;

import dev.parlour.server.room.Terms;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** One run, all of which follows from its seed: a time of play and faults, a calm, and the wait for every room's end. */
final class Simulation {
    private static final int MOST_TASKS_AT_ONCE = 10_000;

    private final Chronicle chronicle = new Chronicle();
    private final Inspector inspector = new Inspector(Games.CATALOG, chronicle);
    private final Disk disk = new Disk(inspector, chronicle);
    private final Random random;
    private final List<Actor> actors;
    private int failuresPerHundred;
    private Machine machine;

    private Simulation(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong()); // Random starts alike for seeds that are alike.
        actors = Stream.of("Ann", "Bob", "Cat", "Dan")
                .limit(2 + random.nextInt(3))
                .map(name -> new Actor(name, random, inspector, chronicle))
                .toList();
        failuresPerHundred = 5 * random.nextInt(3);
        machine = start(0);
    }

    /** Runs a seed, and fails with it and the last events if a rule is broken. */
    static Chronicle run(long seed) {
        Simulation simulation = new Simulation(seed);
        try {
            simulation.play();
            simulation.calm();
            simulation.end();
            return simulation.chronicle;
        } catch (RuntimeException | AssertionError e) {
            throw new AssertionError(
                    "Seed %d: %s. Repeat it with -Dsimulation.seed=%d -Dsimulation.runs=1. The last events:%n%s"
                            .formatted(seed, e.getMessage(), seed, String.join("\n", simulation.chronicle.last(40))),
                    e);
        }
    }

    private void play() {
        List<Terms> terms = List.of(Games.terms(random), Games.terms(random));
        int haste = 2 + random.nextInt(14);
        for (int steps = 20 + random.nextInt(100); steps > 0; steps--) {
            int choice = random.nextInt(100);
            if (choice == 0) {
                crash();
            } else if (choice == 1) {
                pass(Duration.ofSeconds(1L << random.nextInt(21)));
            } else if (choice < 20) {
                pass(Duration.ofMillis(random.nextInt(1_000)));
            } else {
                actors.get(random.nextInt(actors.size())).act(machine, terms.get(random.nextInt(8) == 0 ? 1 : 0));
            }
            work(random.nextInt(haste));
        }
    }

    /** Once the store works, nothing may be left hanging. */
    private void calm() {
        failuresPerHundred = 0;
        settle(8, Duration.ofSeconds(1));
        chronicle.require(inspector.rooms().values().stream().noneMatch(Truth::waitsForABot), "a bot makes its move");
    }

    private void end() {
        actors.stream().filter(actor -> random.nextBoolean()).forEach(Actor::goHome);
        settle(2, Duration.ofMinutes(1));
        settle(3, Duration.ofDays(8));
        chronicle.require(disk.unfinished().isEmpty(), "every room ends");
        chronicle.require(machine.rooms.size() == 0, "the memory of a room that has ended is freed");
        chronicle.require(
                actors.stream().allMatch(Actor::isSettled), "every request is answered, and every peer let go");
        chronicle.throwIfBroken();
    }

    private void settle(int times, Duration step) {
        for (int i = 0; i < times; i++) {
            pass(step);
            work(MOST_TASKS_AT_ONCE);
            chronicle.require(!machine.scheduler.step(), "the server comes to rest");
        }
    }

    private void work(int tasks) {
        for (int i = 0; i < tasks && machine.scheduler.step(); i++) {
            chronicle.throwIfBroken();
        }
    }

    private void pass(Duration step) {
        chronicle.note("time", step);
        machine.time.advance(step);
    }

    private void crash() {
        chronicle.note("server", "crashes");
        actors.forEach(Actor::cutOff);
        machine = start(machine.time.millis());
    }

    private Machine start(long uptime) {
        return new Machine(
                Games.CATALOG,
                random,
                uptime,
                scheduler ->
                        new FlakyJournal(disk, scheduler, () -> random.nextInt(100) < failuresPerHundred, chronicle));
    }
}
