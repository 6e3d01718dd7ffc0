package dev.parlour.server.store;

import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps a PostgreSQL database to one server, or to one cluster.
 *
 * <p>The writer's session holds an advisory lock, which the nodes of a cluster share, and which makes another server
 * refuse to start. The lock goes with the connection, so it cannot stop a server that was paused or cut off from writing
 * again. The row in the table {@code owner} does that: it is a fencing token, which a server sets when it starts and
 * checks in every transaction. That in turn makes it safe to end the session of a writer that has fallen silent.
 */
final class DatabaseLock {
    /** A writer commits every second, so one that has sent nothing for this long is dead, paused or cut off. */
    static final Duration SILENCE = Duration.ofSeconds(10);

    private static final Logger LOG = LoggerFactory.getLogger(DatabaseLock.class);
    private static final Duration LONGEST_WAIT = SILENCE.plusSeconds(5);
    private static final Duration RETRY = Duration.ofMillis(100);
    private static final String HOLDERS = """
            FROM pg_locks JOIN pg_stat_activity USING (pid)
            WHERE locktype = 'advisory' AND granted AND datname = current_database() AND pid <> pg_backend_pid()
            AND classid = hashtext('parlour')::oid AND objid = hashtext(current_schema())::oid AND objsubid = 2
            """;

    /** This also finds a session that was cut off in the middle of a message, which none of PostgreSQL's timeouts end. */
    private static final String END_SILENT_HOLDERS = "SELECT pg_terminate_backend(pid) " + HOLDERS + """
            AND usename = current_user AND wait_event_type = 'Client'
            AND state_change < clock_timestamp() - make_interval(secs => ?)""";

    private static final String ACTIVE_HOLDERS = "SELECT pid " + HOLDERS + "AND query_start > ?::timestamptz";

    private final String location;
    private final boolean shared;
    private final String id;

    DatabaseLock(String location, boolean shared) {
        this.location = location;
        this.shared = shared;
        id = shared ? "cluster" : UUID.randomUUID().toString();
    }

    /**
     * Takes the lock for this session, waiting until whoever holds it either shows that it is alive or has been silent
     * for long enough.
     *
     * @throws CannotOpenStoreException if another server is using the database
     */
    void lock(Sql sql) {
        String began = sql.texts("SELECT clock_timestamp()::text").get(0);
        long deadline = System.nanoTime() + LONGEST_WAIT.toNanos();
        while (!tryLock(sql)) {
            if (sql.exists(ACTIVE_HOLDERS, began) || System.nanoTime() - deadline > 0) {
                throw new CannotOpenStoreException(
                        "Another server is using " + location + ". Stop it, or choose another with --db.", null);
            }
            LockSupport.parkNanos(RETRY.toNanos());
        }
    }

    /** Gives the lock up at once. Closing the connection would do so only a moment later. */
    void unlock(Sql sql) {
        sql.texts("SELECT pg_advisory_unlock_all()");
    }

    /** Makes this server the owner, once any transaction of the last one has ended. */
    void claim(Sql sql) {
        lock(sql);
        sql.execute("UPDATE owner SET id = ? WHERE id <> ?", id, id);
    }

    /** Takes the lock again on a new connection, if this server is still the owner. */
    void reclaim(Sql sql) {
        requireOwner(sql.texts("SELECT id FROM owner"));
        if (!tryLock(sql)) {
            throw new IllegalStateException("another session still holds the database's lock");
        }
    }

    /**
     * Fails unless this server is the owner. A single server locks the row, so that it stays the owner until it commits.
     * A node need not, because {@link FencedJournal} locks the rows of its rooms.
     */
    void check(Sql sql) {
        requireOwner(sql.texts(shared ? "SELECT id FROM owner" : "SELECT id FROM owner FOR SHARE"));
    }

    private void requireOwner(List<String> owner) {
        if (!owner.contains(id)) {
            throw new ServerReplacedException(location);
        }
    }

    private boolean tryLock(Sql sql) {
        if (sql.exists(END_SILENT_HOLDERS, SILENCE.toSeconds())) {
            LOG.info("Ended a database session whose server had been silent for {} seconds", SILENCE.toSeconds());
        }
        String lock = shared ? "pg_try_advisory_lock_shared" : "pg_try_advisory_lock";
        return sql.exists("SELECT 1 WHERE " + lock + "(hashtext('parlour'), hashtext(current_schema()))");
    }
}
