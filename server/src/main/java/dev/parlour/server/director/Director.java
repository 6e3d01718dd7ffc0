package dev.parlour.server.director;

import dev.parlour.protocol.Tournament;
import dev.parlour.server.store.TournamentStore.Progress;
import dev.parlour.server.time.TimeSource;
import dev.parlour.server.tournament.TournamentLimits;
import dev.parlour.server.tournament.TournamentView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;

/**
 * Keeps a runner for each tournament that is being played or asked about. The end of a game wakes its tournament at once.
 * One query, each second while an unfinished tournament is in use and otherwise seldom, finds what other nodes have done
 * or left undone.
 */
public final class Director implements AutoCloseable {
    private static final long POLL_MILLIS = 1_000;
    private static final long IDLE_POLL_MILLIS = 10_000;

    private final DirectorServices services;
    private final TimeSource time;
    private final Map<String, TournamentRunner> runners = new HashMap<>();
    private volatile long polledAt;
    private volatile boolean closed;

    public Director(DirectorServices services) {
        this.services = services;
        this.time = services.time();
    }

    /** Takes up the unfinished tournaments, in the background. */
    public void start() {
        services.games().onFinished(this::wake);
        services.pool().execute(this::tick);
    }

    /** Counts the tournaments in memory. */
    public synchronized int size() {
        return runners.size();
    }

    @Override
    public void close() {
        closed = true;
    }

    DirectorServices services() {
        return services;
    }

    /** Hands a tournament a command, as {@link TournamentRunner#submit} does. */
    synchronized <T> CompletableFuture<T> submit(
            String code, TournamentCommand command, BiFunction<TournamentView, Followers, T> answer) {
        return runner(code).submit(command, answer);
    }

    /** Hands a tournament a command that needs no answer. */
    CompletableFuture<?> submit(String code, TournamentCommand command) {
        return submit(code, command, (view, followers) -> code);
    }

    private synchronized void wake(String code) {
        if (!closed) {
            runner(code).wake();
        }
    }

    private TournamentRunner runner(String code) {
        return runners.computeIfAbsent(code, absent -> new TournamentRunner(code, services));
    }

    private void tick() {
        if (closed) {
            return;
        }
        CompletableFuture<?> polled = dropUnused() || Math.abs(time.date() - polledAt) >= IDLE_POLL_MILLIS
                ? services.store().unsettled().thenAccept(this::check)
                : CompletableFuture.completedFuture(null);
        polled.whenComplete(
                (done, failure) -> time.after(POLL_MILLIS, () -> services.pool().execute(this::tick)));
    }

    /** Drops the runners that nobody needs, and says whether any that is left can still change. */
    private synchronized boolean dropUnused() {
        runners.values().removeIf(TournamentRunner::isUnused);
        return runners.values().stream().anyMatch(TournamentRunner::isUnsettled);
    }

    private synchronized void check(List<Progress> unsettled) {
        polledAt = time.date();
        Map<String, Progress> stored = new HashMap<>();
        for (Progress each : unsettled) {
            stored.put(each.code(), each);
            if (each.status() != Tournament.Status.OPEN) {
                runner(each.code());
            } else if (polledAt - each.created() >= TournamentLimits.OPEN_FOR.toMillis()) {
                wake(each.code());
            }
        }
        runners.forEach((code, runner) -> runner.check(stored.get(code)));
    }
}
