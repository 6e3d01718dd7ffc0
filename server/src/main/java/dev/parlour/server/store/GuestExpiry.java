package dev.parlour.server.store;

import java.time.Duration;
import java.util.List;

/**
 * Deletes guests who have no games or tournaments and have long been absent, at the start and then daily. Each write covers one page
 * of players, so that moves do not wait long for the writer.
 */
public final class GuestExpiry {
    private static final int PAGE = 500;
    private static final long INTERVAL_MILLIS = Duration.ofDays(1).toMillis();
    private static final String EXPIRED = """
            SELECT id FROM player WHERE id > ? AND id <= ? AND name_key IS NULL AND COALESCE(seen, created) <= ?
            AND banned IS NULL AND NOT EXISTS (SELECT 1 FROM played WHERE played.player = id)
            AND NOT EXISTS (SELECT 1 FROM seat WHERE seat.player = id)
            AND NOT EXISTS (SELECT 1 FROM tournament_player WHERE tournament_player.player = id)""";

    private final Database database;
    private final Duration absence;

    public GuestExpiry(Database database, Duration absence) {
        this.database = database;
        this.absence = absence;
    }

    public void start() {
        sweep("");
    }

    private void sweep(String after) {
        database.write(sql -> sweepPage(sql, after)).whenComplete((page, failure) -> {
            if (failure == null && page.size() == PAGE) {
                sweep(page.get(PAGE - 1));
            } else {
                database.uptime().after(INTERVAL_MILLIS, this::start);
            }
        });
    }

    private List<String> sweepPage(Sql sql, String after) {
        List<String> page = sql.texts("SELECT id FROM player WHERE id > ? ORDER BY id LIMIT ?", after, PAGE);
        if (!page.isEmpty()) {
            Object[] bounds = {
                after, page.get(page.size() - 1), database.uptime().date() - absence.toMillis()
            };
            sql.execute("DELETE FROM token WHERE player IN (" + EXPIRED + ")", bounds);
            sql.execute("DELETE FROM player WHERE id IN (" + EXPIRED + ")", bounds);
        }
        return page;
    }
}
