package dev.parlour.server.store;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/** Deletes stored chat: that of a deleted player at once, and all other once it is a month old. */
public final class ChatRetention {
    private static final long KEPT_MILLIS = Duration.ofDays(30).toMillis();
    private static final long INTERVAL_MILLIS = Duration.ofHours(1).toMillis();
    private static final int LINES_PER_WRITE = 1_000;

    private final Database database;

    public ChatRetention(Database database) {
        this.database = database;
    }

    /** Deletes old chat now and then hourly, in small batches so that moves do not wait long for the writer. */
    public void start() {
        database.execute(
                        "DELETE FROM chat WHERE (room, n) IN (SELECT room, n FROM chat WHERE said < ? LIMIT ?)",
                        database.uptime().date() - KEPT_MILLIS,
                        LINES_PER_WRITE)
                .whenComplete((deleted, failure) -> {
                    if (failure == null && deleted == LINES_PER_WRITE) {
                        start();
                    } else {
                        database.uptime().after(INTERVAL_MILLIS, this::start);
                    }
                });
    }

    public CompletableFuture<?> deleteChatOf(String playerId) {
        return database.execute("DELETE FROM chat WHERE player = ?", playerId);
    }
}
