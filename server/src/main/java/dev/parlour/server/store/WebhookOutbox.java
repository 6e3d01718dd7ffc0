package dev.parlour.server.store;

import dev.parlour.protocol.Results.GameResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The results that the webhook's receiver has not yet accepted. A node claims one by moving its due date to the end of a
 * lease, so that another sends it only if that node has died.
 */
public final class WebhookOutbox {
    private static final String FIRST_ATTEMPTS =
            "SELECT n, failures FROM delivery WHERE failures = 0 AND due <= ? ORDER BY failures, n LIMIT ?";
    /** Those that have failed least come first, so that one which is always refused holds up no other. */
    private static final String RETRIES =
            "SELECT n, failures FROM delivery WHERE failures > 0 AND due <= ? ORDER BY failures, n LIMIT ?";

    /** A result that this node has claimed, with its position in the feed and how often it has failed so far. */
    public record Delivery(long position, int failures, GameResult result) {}

    /**
     * What is to become of a claimed result.
     *
     * @param retryAt the date of its next attempt, or null if it was accepted
     */
    public record Outcome(
            long position, int failures, @Nullable Long retryAt) {}

    /**
     * What a node asks for.
     *
     * @param most the count of results, of which up to {@code mostRetries} may have failed before
     */
    public record Claim(long date, long leaseEnd, int most, int mostRetries) {}

    private record Row(long position, int failures) {}

    private final Database database;
    private final ResultFeed feed;

    public WebhookOutbox(Database database) {
        this.database = database;
        this.feed = new ResultFeed(database);
    }

    /** Has the outbox take the games that end from now on, unless a webhook has run on this database before. */
    public CompletableFuture<?> enable() {
        return database.write(sql -> {
            ResultIndex.number(sql);
            return sql.execute("""
                    UPDATE feed SET enqueued = numbered + (SELECT count(*) FROM result WHERE n IS NULL)
                    WHERE enqueued IS NULL""");
        });
    }

    /** Has a brief task run whenever this node has finished a game. */
    public void onNewResult(Runnable task) {
        database.onGameFinished(game -> task.run());
    }

    /** Says whether there is a result that is due, or not yet in the outbox. It takes no lock. */
    public CompletableFuture<Boolean> hasWork(long date) {
        return database.read(sql -> ResultIndex.hasUnnumbered(sql)
                || sql.exists("SELECT id FROM feed WHERE enqueued < numbered")
                || sql.exists(FIRST_ATTEMPTS, date, 1)
                || sql.exists(RETRIES, date, 1));
    }

    /** Stores outcomes, takes new results into the outbox, and claims some that are due, in one transaction. */
    public CompletableFuture<List<Delivery>> settleAndClaim(List<Outcome> outcomes, Claim claim) {
        return database.write(sql -> {
            enqueue(sql, ResultIndex.number(sql));
            outcomes.forEach(outcome -> settle(sql, outcome));
            List<Row> rows = new ArrayList<>(due(sql, FIRST_ATTEMPTS, claim.date(), claim.most()));
            rows.addAll(due(sql, RETRIES, claim.date(), Math.min(claim.mostRetries(), claim.most() - rows.size())));

            List<Delivery> claimed = new ArrayList<>();
            for (Row row : rows) {
                Optional<GameResult> result = feed.at(sql, row.position());
                result.ifPresent(found -> claimed.add(new Delivery(row.position(), row.failures(), found)));
                settle(sql, new Outcome(row.position(), row.failures(), result.isPresent() ? claim.leaseEnd() : null));
            }
            return claimed;
        });
    }

    /** Counts the results that are still to be accepted. */
    public CompletableFuture<Long> backlog() {
        String query = """
                SELECT (SELECT count(*) FROM delivery) + (SELECT count(*) FROM result WHERE n IS NULL)
                    + numbered - enqueued FROM feed""";
        return database.read(sql -> sql.select(query, row -> row.getLong(1)).get(0));
    }

    private static void enqueue(Sql sql, long numbered) {
        long from =
                sql.select("SELECT enqueued FROM feed", row -> row.getLong(1)).get(0);
        long to = Math.min(numbered, from + ResultIndex.BATCH);
        if (to > from) {
            sql.execute(
                    "INSERT INTO delivery (n, failures, due) SELECT n, 0, 0 FROM result WHERE n > ? AND n <= ?",
                    from,
                    to);
            sql.execute("UPDATE feed SET enqueued = ?", to);
        }
    }

    private static List<Row> due(Sql sql, String query, long date, int most) {
        return sql.select(query, row -> new Row(row.getLong(1), row.getInt(2)), date, most);
    }

    private static void settle(Sql sql, Outcome outcome) {
        Long retryAt = outcome.retryAt();
        if (retryAt == null) {
            sql.execute("DELETE FROM delivery WHERE n = ?", outcome.position());
        } else {
            sql.execute(
                    "UPDATE delivery SET failures = ?, due = ? WHERE n = ?",
                    outcome.failures(),
                    retryAt,
                    outcome.position());
        }
    }
}
