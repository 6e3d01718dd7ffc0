package dev.parlour.server.store;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.fatal.FatalErrors;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.time.TimeSource;
import dev.parlour.server.time.Uptime;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jdbi.v3.core.ConnectionException;
import org.jdbi.v3.core.ConnectionFactory;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.StatementExceptions;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** An open database: one writer, and a few readers beside it. */
public final class Database implements AutoCloseable {
    static final int READERS = 2;

    private static final Logger LOG = LoggerFactory.getLogger(Database.class);
    private static final int WAITING_READS = 50_000;

    private final SqlEngine engine;
    private final Uptime uptime;
    private final Jdbi jdbi;
    private final GroupCommitWriter writer;
    private final ExecutorService readers = new ThreadPoolExecutor(
            READERS,
            READERS,
            0,
            TimeUnit.SECONDS,
            new ArrayBlockingQueue<>(WAITING_READS),
            task -> new Thread(task, "reader"));

    private Database(SqlEngine engine, Uptime uptime) {
        this.engine = engine;
        this.uptime = uptime;
        engine.migrate();
        jdbi = jdbi(engine.connections()::getConnection);
        writer = new GroupCommitWriter(jdbi(engine::connectWriter), engine, uptime);
    }

    private static Jdbi jdbi(ConnectionFactory connections) {
        Jdbi jdbi = Jdbi.create(connections);
        jdbi.getConfig(StatementExceptions.class).setMessageRendering(StatementExceptions.MessageRendering.NONE);
        return jdbi;
    }

    /**
     * Migrates the database and sets the uptime going from where it stood. The engine is closed with the database.
     *
     * @throws CannotOpenException with one line of advice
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

    /** Makes the journal, of which a database has one. */
    public Journal journal() {
        return engine.journal(new SqlJournal(this, uptime), this);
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
            engine.backUp(file);
        } catch (SQLException | JdbiException e) {
            throw new Refusal(ErrorCode.UNAVAILABLE, "The backup failed: " + SqlErrors.describe(e));
        }
    }

    /** Runs work in the writer's next transaction. It may be run again, if another's work spoils the first. */
    <T> CompletableFuture<T> write(Function<WriteTransaction, T> work) {
        return writer.write(work);
    }

    <T> CompletableFuture<T> read(Function<Handle, T> query) {
        return engine.allowsConcurrentReads()
                ? onReaderThread(() -> jdbi.withHandle(query::apply))
                : write(transaction -> query.apply(transaction.sql()));
    }

    /** Reads without JDBI's conveniences, for what every game asks. */
    <T> CompletableFuture<T> readPlainly(Function<StatementCache, T> query) {
        if (!engine.allowsConcurrentReads()) {
            return write(transaction -> query.apply(transaction.statements()));
        }
        return onReaderThread(() -> {
            try (Connection connection = engine.connections().getConnection();
                    StatementCache statements = new StatementCache(connection)) {
                return query.apply(statements);
            } catch (SQLException e) {
                throw new ConnectionException(e);
            }
        });
    }

    private <T> CompletableFuture<T> onReaderThread(Supplier<T> read) {
        try {
            return CompletableFuture.supplyAsync(() -> readNow(read), readers);
        } catch (RejectedExecutionException e) {
            return CompletableFuture.failedFuture(Refusal.unavailable());
        }
    }

    private <T> T readNow(Supplier<T> read) {
        if (!isUp()) {
            throw Refusal.unavailable(); // Each read in the queue would otherwise wait out its own timeout.
        }
        try {
            return read.get();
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
            writer.close();
            readers.shutdown();
            readers.awaitTermination(5, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            engine.close();
        }
    }
}
