package dev.parlour.server.store;

import dev.parlour.server.fatal.FatalErrors;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.time.Uptime;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The only thread that writes to the database, by group commit.
 *
 * <p>Each second a heartbeat saves the uptime, which detects an outage even when nobody is playing. During an outage,
 * writes are refused at once, the uptime stops, and the heartbeat probes for the store's return.
 */
final class GroupCommitWriter {
    private static final Logger LOG = LoggerFactory.getLogger(GroupCommitWriter.class);
    private static final long HEARTBEAT_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long PROBE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private record Write<T>(Function<WriteTransaction, T> work, CompletableFuture<T> done, Executor completeOn) {
        /** Does the work, and gives what to do once it is committed. */
        Runnable perform(WriteTransaction transaction) {
            T result = work.apply(transaction);
            return () -> done.complete(result);
        }

        void refuse() {
            done.completeExceptionally(Refusal.unavailable());
        }
    }

    private final GroupCommitQueue<Write<?>> queue = new GroupCommitQueue<>();
    private final Thread thread = new Thread(this::run, "writer");
    private final CompletableFuture<String> replaced = new CompletableFuture<>();
    private final Jdbi jdbi;
    private final SqlEngine engine;
    private final Uptime uptime;
    private final StoreHealth health;
    private @Nullable WriteConnection writeConnection;

    GroupCommitWriter(Jdbi jdbi, SqlEngine engine, Uptime uptime, StoreHealth health) {
        this.jdbi = jdbi;
        this.engine = engine;
        this.uptime = uptime;
        this.health = health;
        connect(this::claimAndStartClock);
        thread.start();
    }

    private void claimAndStartClock(Sql sql) {
        engine.claim(sql);
        // The clocks of a cluster's nodes begin at the date, so that they are near each other.
        long reading = sql.first("SELECT millis FROM uptime WHERE node = ?", row -> row.getLong(1), engine.node())
                .orElseGet(uptime::date);
        // This write changes nothing, but makes a read-only database fail at the start.
        sql.execute("UPDATE uptime SET millis = ? WHERE node = ?", reading, engine.node());
        health.startAt(reading);
    }

    CompletableFuture<String> replaced() {
        return replaced;
    }

    boolean isUp() {
        return health.isUp() && !queue.isClosed();
    }

    <T> CompletableFuture<T> write(Function<WriteTransaction, T> work, Executor completeOn) {
        Write<T> write = new Write<>(work, new CompletableFuture<>(), completeOn);
        if (!health.isUp() || !queue.offer(write)) {
            write.refuse();
        }
        return write.done();
    }

    /** Refuses new writes, and returns when those already taken and this last one are finished. */
    void close(Consumer<WriteTransaction> last) throws InterruptedException {
        queue.closeWith(heartbeat(last));
        thread.join();
    }

    private void run() {
        long lastHeartbeat = System.nanoTime();
        try {
            while (!queue.isFinished()) {
                long heartbeatDue = lastHeartbeat + (health.isUp() ? HEARTBEAT_NANOS : PROBE_NANOS);
                List<Write<?>> batch = queue.take(heartbeatDue - System.nanoTime());
                if (batch.isEmpty() || System.nanoTime() - heartbeatDue >= 0) {
                    batch.add(heartbeat(this::probe));
                    lastHeartbeat = System.nanoTime();
                }
                commit(batch);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException | Error e) {
            FatalErrors.report(e);
        } finally {
            disconnect();
        }
    }

    private Write<Integer> heartbeat(Consumer<WriteTransaction> alsoDo) {
        Function<WriteTransaction, Integer> work = transaction -> {
            alsoDo.accept(transaction);
            return saveUptime(transaction.sql());
        };
        return new Write<>(work, new CompletableFuture<>(), Runnable::run);
    }

    /** An outage ends once both the move log and the database take a write. */
    private void probe(WriteTransaction transaction) {
        if (!health.isUp()) {
            MoveLog log = engine.moveLog();
            if (log != null) {
                log.probe();
            }
            transaction.afterCommit(health::recovered);
        }
    }

    private int saveUptime(Sql sql) {
        engine.maintain(sql);
        String update = "UPDATE uptime SET millis = ?, seen = ? WHERE node = ? AND NOT expelled";
        return sql.execute(update, uptime.millis(), uptime.date(), engine.node());
    }

    private void commit(List<Write<?>> batch) {
        long began = uptime.millis();
        Completions completions = new Completions();
        try {
            new WriteTransaction(connect(engine::reclaim).sql()).run(transaction -> {
                engine.fence(transaction.sql());
                batch.forEach(write -> completions.add(write.completeOn(), write.perform(transaction)));
            });
        } catch (RuntimeException failure) {
            failed(batch, failure);
            return;
        }
        health.committed(began);
        completions.dispatch();
    }

    private void failed(List<Write<?>> batch, RuntimeException failure) {
        if (failure instanceof ServerReplacedException) {
            health.pause();
            disconnect();
            replaced.complete(failure.getMessage());
        } else if (SqlErrors.isOutage(failure) || writeConnection == null || !writeConnection.rollBack()) {
            health.failed(failure);
            disconnect();
        } else if (batch.size() > 1) {
            commitOneByOne(batch);
            return;
        } else {
            LOG.error("The store refused a write: {}", SqlErrors.describe(failure));
        }
        batch.forEach(Write::refuse);
    }

    /** Lets one bad write fail alone. If an outage begins meanwhile, the rest do not each wait for a connection. */
    private void commitOneByOne(List<Write<?>> batch) {
        for (Write<?> write : batch) {
            if (writeConnection == null) {
                write.refuse();
            } else {
                commit(List.of(write));
            }
        }
    }

    /** Gives the connection. If there is none, it opens one and first runs {@code claim} on it. */
    private WriteConnection connect(Consumer<Sql> claim) {
        if (writeConnection == null) {
            WriteConnection opened = new WriteConnection(jdbi.open());
            try {
                claim.accept(opened.sql());
            } catch (RuntimeException e) {
                opened.close();
                throw e;
            }
            writeConnection = opened;
        }
        return writeConnection;
    }

    private void disconnect() {
        if (writeConnection != null) {
            writeConnection.close();
            writeConnection = null;
        }
    }
}
