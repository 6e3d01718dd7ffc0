package dev.parlour.cli.arena;

import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.player.PlayerFactory;
import dev.parlour.match.Rules;
import dev.parlour.match.Teams;
import dev.parlour.protocol.Payload;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A round robin in which every pairing of entrants plays the same number of games, with the seats rotating. An entrant plays all the seats of a team. */
public final class Arena {
    /** Is told of each game as it ends, on the thread that called {@link #play}. */
    @FunctionalInterface
    public interface ProgressListener {
        /** The remarks describe any unusual ending, such as a forfeit. */
        void finished(long done, long total, List<String> remarks);
    }

    private final Rules rules;
    private final Payload options;
    private final List<PlayerFactory> entrants;
    private final Teams teams;

    /** The distinct teams, which are single seats in a game without partners. */
    private final List<Integer> sides;

    /** Stops the command if these entrants cannot compete at this game. */
    public Arena(Rules rules, Payload options, List<PlayerFactory> entrants) {
        this(rules, options, entrants, smallestTable(rules, options, entrants.size()));
    }

    /** Stops the command if these entrants cannot compete at this game with so many seats. */
    public Arena(Rules rules, Payload options, List<PlayerFactory> entrants, int seats) {
        int fewest = rules.minSeats(options);
        int most = rules.seats(options);
        CommandFailure.require(
                seats >= fewest && seats <= most,
                "--seats is " + (fewest == most ? "" : "from " + fewest + " to ") + most
                        + " for this game and its options.");
        this.rules = rules;
        this.options = options;
        this.entrants = entrants;
        teams = rules.teams(options, seats);
        sides = teams.bySeat().stream().distinct().toList();
        if (rules.info().dropIn() || sides.size() < 2) {
            throw CommandFailure.wrongUsage(rules.info().title() + " is not a contest, so it has no arena.");
        }
        entrants.forEach(factory -> factory.requireCanPlay(rules.id(), options));
    }

    /** Finds the fewest seats at which every entrant has a side, or else takes all the seats. */
    private static int smallestTable(Rules rules, Payload options, int entrants) {
        int most = rules.seats(options);
        return IntStream.range(rules.minSeats(options), most)
                .filter(seats ->
                        rules.teams(options, seats).bySeat().stream().distinct().count() >= entrants)
                .findFirst()
                .orElse(most);
    }

    /** Plays this many games for each pairing. */
    public ArenaReport play(int games, long seed, int threads, ProgressListener progressListener)
            throws InterruptedException {
        for (PlayerFactory factory : entrants) {
            factory.checkSettings();
        }
        List<List<Integer>> pairings = pairings(0, Math.min(sides.size(), entrants.size()));
        long total = (long) games * pairings.size();
        ArenaScores scores =
                new ArenaScores(entrants.stream().map(PlayerFactory::name).toList(), pairings);
        SplittableRandom random = new SplittableRandom(seed);
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        CompletionService<ArenaGame.Outcome> outcomes = new ExecutorCompletionService<>(pool);
        try {
            long begun = 0;
            long rotationSeed = 0;
            for (long done = 1; done <= total; done++) {
                // Only a few games are queued at once, so a long run needs no more memory than a short one.
                for (; begun < Math.min(total, done + 2L * threads); begun++) {
                    List<Integer> pairing = pairings.get((int) (begun / games));
                    long round = begun % games;
                    // At a table of many, luck decides much, so each entrant gets the same deal from every side.
                    boolean repeatsDeals = teams.seats() > 2;
                    if (repeatsDeals && round % pairing.size() == 0) {
                        rotationSeed = random.nextLong();
                    }
                    SplittableRandom chance = repeatsDeals ? new SplittableRandom(rotationSeed) : random.split();
                    outcomes.submit(
                            new ArenaGame(rules, options, entrants, seating(pairing, round), begun + 1, chance));
                }
                ArenaGame.Outcome outcome = outcomes.take().get();
                scores.add(outcome);
                progressListener.finished(done, total, outcome.remarks());
            }
        } catch (ExecutionException e) {
            throw e.getCause() instanceof CommandFailure failure
                    ? failure
                    : CommandFailure.failed("A game failed under --seed " + seed + ": " + e.getCause());
        } finally {
            pool.shutdownNow();
            pool.awaitTermination(5, TimeUnit.SECONDS);
        }
        return new ArenaReport(rules.id(), options, total, seed, scores.overall(), scores.byPairing());
    }

    /** Lists every combination of {@code size} entrants whose numbers are {@code from} or higher. */
    private List<List<Integer>> pairings(int from, int size) {
        if (size == 0) {
            return List.of(List.of());
        }
        return IntStream.range(from, entrants.size())
                .boxed()
                .flatMap(first -> pairings(first + 1, size - 1).stream()
                        .map(rest ->
                                Stream.concat(Stream.of(first), rest.stream()).toList()))
                .toList();
    }

    /** Returns the entrant for each seat. With more sides than entrants, each entrant takes several. */
    private List<Integer> seating(List<Integer> pairing, long round) {
        return teams.bySeat().stream()
                .map(team -> pairing.get((int) ((sides.indexOf(team) + round) % pairing.size())))
                .toList();
    }
}
