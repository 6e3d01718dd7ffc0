package dev.parlour.server.store;

import dev.parlour.server.fatal.FatalErrors;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.time.Uptime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The only thread that writes, by group commit: all writes that arrive during one commit go into the next. A commit
 * costs about the same whatever its size, so under load the writer waits briefly for more writes; a lone write never
 * waits. Each room and connection has at most one write in flight, which bounds the queue.
 *
 * <p>Each second a heartbeat saves the uptime, which detects an outage even when nobody is playing. During an outage,
 * writes are refused at once, the uptime stops, and the heartbeat probes for the database's return.
 */
final class GroupCommitWriter {
    private static final Logger LOG = LoggerFactory.getLogger(GroupCommitWriter.class);
    private static final int LARGEST_BATCH = 1_000;
    private static final long HEARTBEAT_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long PROBE_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private static final long DELAY_NANOS_PER_WRITE = TimeUnit.MICROSECONDS.toNanos(80);
    private static final long MAX_DELAY_NANOS = TimeUnit.MILLISECONDS.toNanos(4);

    private record Write<T>(Function<WriteTransaction, T> work, CompletableFuture<T> done) {
        /** Does the work, and gives what to do once it is committed. */
        Runnable perform(WriteTransaction transaction) {
            T result = work.apply(transaction);
            return () -> done.complete(result);
        }

        void refuse() {
            done.completeExceptionally(Refusal.unavailable());
        }
    }

    private final BlockingQueue<Write<?>> queue = new LinkedBlockingQueue<>();
    private final Thread thread = new Thread(this::run, "writer");
    private final CompletableFuture<String> replaced = new CompletableFuture<>();
    private final Jdbi jdbi;
    private final SqlEngine engine;
    private final Uptime uptime;
    private @Nullable WriteConnection writeConnection;
    private long lastCommitUptime;
    private volatile boolean up = true;
    private volatile boolean closing;

    GroupCommitWriter(Jdbi jdbi, SqlEngine engine, Uptime uptime) {
        this.jdbi = jdbi;
        this.engine = engine;
        this.uptime = uptime;
        connect(this::claimAndStartClock);
        thread.start();
    }

    private void claimAndStartClock(Sql sql) {
        engine.claim(sql);
        // The clocks of a cluster's nodes begin at the date, so that they are near each other.
        lastCommitUptime = sql.first("SELECT millis FROM uptime WHERE node = ?", row -> row.getLong(1), engine.node())
                .orElseGet(uptime::date);
        // This write changes nothing, but makes a read-only database fail at the start.
        sql.execute("UPDATE uptime SET millis = ? WHERE node = ?", lastCommitUptime, engine.node());
        uptime.stopAt(lastCommitUptime);
        uptime.run();
    }

    CompletableFuture<String> replaced() {
        return replaced;
    }

    boolean isUp() {
        return up && !closing;
    }

    synchronized <T> CompletableFuture<T> write(Function<WriteTransaction, T> work) {
        if (!isUp()) {
            return CompletableFuture.failedFuture(Refusal.unavailable());
        }
        Write<T> write = new Write<>(work, new CompletableFuture<>());
        queue.add(write);
        return write.done();
    }

    /** Refuses new writes, and returns when those already taken are finished. */
    void close() throws InterruptedException {
        synchronized (this) {
            queue.add(heartbeat());
            closing = true;
        }
        thread.join();
    }

    private void run() {
        long lastHeartbeat = System.nanoTime();
        long delay = 0;
        try {
            while (!closing || !queue.isEmpty()) {
                List<Write<?>> batch = new ArrayList<>();
                long heartbeatDue = lastHeartbeat + (up ? HEARTBEAT_NANOS : PROBE_NANOS);
                Write<?> first = queue.poll(heartbeatDue - System.nanoTime(), TimeUnit.NANOSECONDS);
                if (first != null) {
                    batch.add(first);
                    LockSupport.parkNanos(delay);
                    queue.drainTo(batch, LARGEST_BATCH);
                }
                if (first == null || System.nanoTime() - heartbeatDue >= 0) {
                    batch.add(heartbeat());
                    lastHeartbeat = System.nanoTime();
                }
                commit(batch);
                delay = Math.min(MAX_DELAY_NANOS, (batch.size() - 1) * DELAY_NANOS_PER_WRITE);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException | Error e) {
            FatalErrors.report(e);
        } finally {
            up = false;
            disconnect();
        }
    }

    private Write<Integer> heartbeat() {
        return new Write<>(transaction -> saveUptime(transaction.sql()), new CompletableFuture<>());
    }

    private int saveUptime(Sql sql) {
        engine.maintain(sql);
        String update = "UPDATE uptime SET millis = ?, seen = ? WHERE node = ? AND NOT expelled";
        return sql.execute(update, uptime.millis(), uptime.date(), engine.node());
    }

    private void commit(List<Write<?>> batch) {
        long began = uptime.millis();
        List<Runnable> afterwards = new ArrayList<>(batch.size());
        try {
            new WriteTransaction(connect(engine::reclaim).sql()).run(transaction -> {
                engine.fence(transaction.sql());
                batch.forEach(write -> afterwards.add(write.perform(transaction)));
            });
        } catch (RuntimeException failure) {
            failed(batch, failure);
            return;
        }
        lastCommitUptime = began;
        if (!up) {
            uptime.run();
            up = true;
            LOG.info("The store is back, and play goes on");
        }
        afterwards.forEach(Runnable::run);
    }

    private void failed(List<Write<?>> batch, RuntimeException failure) {
        if (failure instanceof ServerReplacedException) {
            pause();
            replaced.complete(failure.getMessage());
        } else if (SqlErrors.isOutage(failure) || writeConnection == null || !writeConnection.rollBack()) {
            if (up) {
                LOG.error("The store is down, so games and their clocks wait: {}", SqlErrors.describe(failure));
            }
            pause();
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

    private void pause() {
        up = false;
        uptime.stopAt(lastCommitUptime);
        disconnect();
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
