package dev.parlour.server.store;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.fatal.FatalErrors;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.time.TimeSource;
import dev.parlour.server.time.Uptime;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An open database: one writer, and a few readers beside it. */
public final class Database implements AutoCloseable {
    static final int READERS = 2;

    private static final Logger LOG = LoggerFactory.getLogger(Database.class);
    private static final int WAITING_READS = 50_000;

    private final SqlEngine engine;
    private final Uptime uptime;
    private final StoreHealth health;
    private final Jdbi jdbi;
    private final GroupCommitWriter writer;
    private final SqlJournal journal;
    private final ExecutorService readers = new ThreadPoolExecutor(
            READERS,
            READERS,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(WAITING_READS),
            task -> new Thread(task, "reader"));

    private final List<Consumer<JournalEntry.Opened>> onGameFinished = new CopyOnWriteArrayList<>();

    private Database(SqlEngine engine, Uptime uptime) {
        this.engine = engine;
        this.uptime = uptime;
        health = new StoreHealth(uptime);
        engine.migrate();
        jdbi = Sql.jdbi(engine.connections()::getConnection);
        writer = new GroupCommitWriter(Sql.jdbi(engine::connectWriter), engine, uptime, health);
        try {
            journal = engine.journal(this);
        } catch (RuntimeException e) {
            stopThreads(() -> writer.close(transaction -> {}));
            throw e;
        }
    }

    /**
     * Migrates the database and resumes the uptime clock from its stored reading. Closing the database closes the
     * engine.
     *
     * @throws CannotOpenStoreException with one line of advice
     */
    public static Database open(SqlEngine engine, Uptime uptime) {
        try {
            return new Database(engine, uptime);
        } catch (RuntimeException e) {
            engine.close();
            throw e instanceof CannotOpenStoreException
                    ? e
                    : new CannotOpenStoreException(
                            "Cannot use the data in " + engine.location() + " (" + SqlErrors.describe(e)
                                    + "). Mend that and start again.",
                            e);
        }
    }

    /** Says whether writes are being taken. */
    public boolean isUp() {
        return writer.isUp();
    }

    /** Completes, with one line for the operator, if another server takes the database over. */
    public CompletableFuture<String> replaced() {
        return writer.replaced();
    }

    public Journal journal() {
        return journal;
    }

    /** Reads a room's journal. Unlike {@link Journal#load}, this leaves the room with the node that runs it. */
    public CompletableFuture<Optional<StoredRoom>> readJournal(String room) {
        return journal.read(room);
    }

    /** Adds a task that the writer's thread runs after each commit that ends a game, with the game's first entry. */
    void onGameFinished(Consumer<JournalEntry.Opened> task) {
        onGameFinished.add(task);
    }

    void gameFinished(JournalEntry.Opened game) {
        onGameFinished.forEach(task -> task.accept(game));
    }

    StoreHealth health() {
        return health;
    }

    String node() {
        return engine.node();
    }

    TimeSource uptime() {
        return uptime;
    }

    public String location() {
        return engine.location();
    }

    /** Writes a consistent copy into an empty file. Games go on meanwhile, and the calling thread waits. */
    public void backUp(Path file) throws IOException {
        if (!engine.allowsConcurrentReads()) {
            throw new Refusal(ErrorCode.BAD_MESSAGE, "A server that runs with --memory has no data to back up.");
        }
        try {
            journal.flush().join();
            engine.backUp(file);
        } catch (SQLException | JdbiException | CompletionException e) {
            throw new Refusal(ErrorCode.UNAVAILABLE, "The backup failed: " + SqlErrors.describe(e));
        }
    }

    /** Runs work in the writer's next transaction. It is run again if another write makes that transaction fail. */
    <T> CompletableFuture<T> transact(Function<WriteTransaction, T> work) {
        return transact(work, Runnable::run);
    }

    /** Does as {@link #transact}, and completes the future on an executor if the work succeeds. */
    <T> CompletableFuture<T> transact(Function<WriteTransaction, T> work, Executor completeOn) {
        return writer.write(work, completeOn);
    }

    /** Does as {@link #transact}, for work that only runs statements. */
    <T> CompletableFuture<T> write(Function<Sql, T> work) {
        return transact(transaction -> work.apply(transaction.sql()));
    }

    /** Runs one statement in the writer's next transaction, and gives the count of rows changed. */
    CompletableFuture<Integer> execute(String statement, Object... values) {
        return write(sql -> sql.execute(statement, values));
    }

    /** Runs a statement for each row of values that a query finds, one transaction to a query, until it finds none. */
    CompletableFuture<Void> executeInBatches(String statement, Function<Sql, List<Object[]>> query) {
        return read(query)
                .thenCompose(rows -> rows.isEmpty()
                        ? CompletableFuture.completedFuture(null)
                        : write(sql -> sql.executeAll(statement, rows))
                                .thenCompose(written -> executeInBatches(statement, query)));
    }

    <T> CompletableFuture<T> read(Function<Sql, T> query) {
        try {
            return engine.allowsConcurrentReads()
                    ? CompletableFuture.supplyAsync(() -> readNow(query), readers)
                    : write(query);
        } catch (RejectedExecutionException e) {
            return CompletableFuture.failedFuture(Refusal.unavailable());
        }
    }

    private <T> T readNow(Function<Sql, T> query) {
        if (!isUp()) {
            throw Refusal.unavailable(); // Each read in the queue would otherwise wait out its own timeout.
        }
        try {
            return jdbi.withHandle(handle -> query.apply(new Sql(handle)));
        } catch (JdbiException e) {
            LOG.warn("A read failed: {}", SqlErrors.describe(e));
            throw Refusal.unavailable();
        } catch (Error e) {
            FatalErrors.report(e);
            throw Refusal.unavailable();
        }
    }

    /** Finishes every write that was taken, and closes. Closing again does nothing. */
    @Override
    public void close() {
        try {
            stopThreads(() -> {
                journal.stopTakingCommits();
                writer.close(journal::finishLastTransaction);
            });
        } finally {
            engine.close();
        }
    }

    private interface Stop {
        void run() throws InterruptedException;
    }

    private void stopThreads(Stop writers) {
        try {
            writers.run();
            readers.shutdown();
            readers.awaitTermination(5, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
