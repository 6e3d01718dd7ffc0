package dev.parlour.server.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.process.ServerProcess;
import dev.parlour.server.process.TestStorage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.awaitility.Awaitility;
import org.jdbi.v3.core.Handle;

/** Pairs of guests who play one rated game after another, on servers that the test may kill or pause. */
final class ContinuousGames implements AutoCloseable {
    static final int GAMES = 50;

    private static final Duration BACK_OFF = Duration.ofMillis(100);

    private final ServerProcesses servers;

    private final AtomicLong longestWait = new AtomicLong();
    private final OutcomeCounts counts = new OutcomeCounts();
    private final List<RatedPair> pairs = new ArrayList<>();
    private final List<CompletableFuture<Void>> playing = new ArrayList<>();
    private final Map<RatedPair, Integer> lastMoves = new ConcurrentHashMap<>();
    private final Map<RatedPair, Long> dueSince = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private volatile Duration pause = Duration.ZERO;
    private volatile boolean lastGames;

    /** Plays fifty games on one server, as fast as they will go. */
    ContinuousGames(TestStorage storage) {
        this(ServerProcesses.ofOne(storage), GAMES);
    }

    /** Starts to play on these servers, which it will close. */
    ContinuousGames(ServerProcesses servers, int games) {
        this.servers = servers;

        for (int number = 0; number < games; number++) {
            // Small boards make many endings, which is where ratings can go wrong; a few large ones span many faults.
            RatedPair pair = new RatedPair(number, number % 25 == 0 ? "classic" : "mini", counts);
            pairs.add(pair);
            playing.add(CompletableFuture.runAsync(() -> play(pair), threads));
        }
    }

    ServerProcess server() {
        return servers.server(0);
    }

    /** Gives the longest that any game has been held up, pauses apart, since this was last called. */
    Duration longestWait() {
        return Duration.ofNanos(longestWait.getAndSet(0));
    }

    /** Has each game pause before each move from now on, for this long on average. */
    void slowTo(Duration mean) {
        pause = mean;
    }

    OutcomeCounts counts() {
        return counts;
    }

    /** Gives the server to be stopped. The players keep their connections, and make no new ones until a restart. */
    ServerProcess takeOutOfService() {
        return servers.takeOutOfService(0);
    }

    void restart() {
        servers.start(0);
    }

    /** Waits until games are ending and beginning as well as going on, so that a fault may hit any of these. */
    void awaitSteadyState() {
        await("the first ending", () -> counts.endings().get() > 0);
        awaitAMoveInEveryGame();
    }

    void awaitMoves(int more) {
        int goal = counts.moves().get() + more;
        await(more + " more moves", () -> counts.moves().get() >= goal);
    }

    void awaitAMoveInEveryGame() {
        int now = counts.moves().get();
        await("a move in every game", () -> pairs.stream().allMatch(pair -> lastMoves.getOrDefault(pair, 0) > now));
    }

    /** Waits for a condition, and fails at once if a player has found a fault. */
    void await(String what, BooleanSupplier condition) {
        Awaitility.await(what)
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(2))
                .atMost(Duration.ofMinutes(3))
                .until(() -> {
                    playing.stream().filter(CompletableFuture::isDone).forEach(CompletableFuture::join);
                    return condition.getAsBoolean();
                });
    }

    /** Lets every game end, and checks the store against all that the players saw. Gives the number of games. */
    int finishAndAudit() {
        lastGames = true;
        await("the end of every game", () -> playing.stream().allMatch(CompletableFuture::isDone));
        playing.forEach(CompletableFuture::join);
        int games = pairs.stream().mapToInt(RatedPair::games).sum();
        try (Handle sql = servers.storage().open()) {
            pairs.forEach(pair -> pair.audit(servers.anyInService(), sql));
            Map.of(
                            "game WHERE game = 'battleship'",
                            games,
                            "played JOIN game USING (code) WHERE game = 'battleship'",
                            2 * games,
                            "room",
                            0,
                            "seat",
                            0,
                            "journal",
                            0,
                            "damaged",
                            0)
                    .forEach((table, rows) -> assertThat(sql.select("SELECT count(*) FROM " + table)
                                    .mapTo(Integer.class)
                                    .one())
                            .as("the rows of %s", table)
                            .isEqualTo(rows));
        }
        return games;
    }

    /**
     * A pair reconnects before it stops, since a game may have begun just before a fault without either player being
     * told.
     */
    private void play(RatedPair pair) {
        while (!Thread.currentThread().isInterrupted()) {
            try {
                List<Integer> ports = servers.ports();
                if (!ports.isEmpty()) {
                    pair.connect(ports);
                    playOn(pair);
                    return;
                }
            } catch (ReconnectingGuest.DisconnectedException expected) {
                // The loop connects again.
            } finally {
                pair.disconnect();
            }
            LockSupport.parkNanos(BACK_OFF.toNanos());
        }
    }

    private void playOn(RatedPair pair) {
        while (!isDone(pair)) {
            TrackedBattleship game = pair.current().orElseGet(pair::queue);
            if (game.move()) {
                counts.endings().addAndGet(game.isOver() ? 1 : 0);
                longestWait.accumulateAndGet(
                        System.nanoTime() - dueSince.getOrDefault(pair, System.nanoTime()), Math::max);
                lastMoves.put(pair, counts.moves().incrementAndGet());
                LockSupport.parkNanos(
                        lastGames
                                ? 0
                                : (long) (pause.toNanos()
                                        * ThreadLocalRandom.current().nextDouble(0.5, 1.5)));
                dueSince.put(pair, System.nanoTime());
            } else {
                counts.refused().incrementAndGet();
                LockSupport.parkNanos(BACK_OFF.toNanos());
            }
        }
    }

    private boolean isDone(RatedPair pair) {
        return Thread.currentThread().isInterrupted()
                || (lastGames && pair.current().isEmpty());
    }

    @Override
    public void close() {
        boolean failed = playing.stream().anyMatch(game -> !game.isDone() || game.isCompletedExceptionally());
        threads.shutdownNow();
        servers.close();
        if (failed) {
            servers.printWarnings();
        }
    }
}
