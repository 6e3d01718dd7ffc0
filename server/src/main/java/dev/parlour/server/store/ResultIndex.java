package dev.parlour.server.store;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Writes the table {@code result}, which orders the finished games.
 *
 * <p>The transaction that ends a game adds a row with no position, and so waits for no other node. Whoever reads the
 * feed first numbers the committed rows, under one lock. A slow commit therefore cannot appear behind a reader, as it
 * could with a database sequence.
 */
final class ResultIndex {
    /** The most rows that one transaction takes, so that moves do not wait long for the writer. */
    static final int BATCH = 500;

    private static final String UNNUMBERED = "SELECT code FROM result WHERE n IS NULL ORDER BY ended, code LIMIT ?";
    private static final String OF_OLDER_NODES = "SELECT code FROM game WHERE in_feed = FALSE ORDER BY code LIMIT ?";

    private ResultIndex() {}

    static void add(Sql sql, String room, long ended) {
        sql.execute("INSERT INTO result (code, ended) VALUES (?, ?) ON CONFLICT DO NOTHING", room, ended);
    }

    static boolean hasUnnumbered(Sql sql) {
        return sql.exists(UNNUMBERED, 1) || sql.exists(OF_OLDER_NODES, 1);
    }

    /** Numbers a batch of results, and gives the last position. The feed stays locked until the transaction ends. */
    static long number(Sql sql) {
        sql.execute("UPDATE feed SET id = id");
        sql.texts(OF_OLDER_NODES, BATCH).forEach(room -> adopt(sql, room));

        long last =
                sql.select("SELECT numbered FROM feed", row -> row.getLong(1)).get(0);
        // After a backup is restored, positions are given a second time. The tag tells a cursor from before that.
        long tag = ThreadLocalRandom.current().nextLong(1L << 48);
        List<Object[]> rows = new ArrayList<>();
        for (String room : sql.texts(UNNUMBERED, BATCH)) {
            rows.add(new Object[] {++last, tag, room});
        }
        if (!rows.isEmpty()) {
            sql.executeAll("UPDATE result SET n = ?, tag = ? WHERE code = ?", rows);
            sql.execute("UPDATE feed SET numbered = ?", last);
        }
        return last;
    }

    /** Adds a game that a node of an earlier release finished. Only its players' histories say when. */
    private static void adopt(Sql sql, String room) {
        String players = sql.text("SELECT coalesce(players, '') FROM game WHERE code = ?", room)
                .orElse("");
        String query = "SELECT ended FROM played WHERE player = ? AND code = ? ORDER BY ended DESC LIMIT 1";
        long ended = SeatHolders.parse(players).ids().stream()
                .flatMap(id -> sql.first(query, row -> row.getLong(1), id, room).stream())
                .findFirst()
                .orElse(0L);
        add(sql, room, ended);
        sql.execute("UPDATE game SET in_feed = TRUE WHERE code = ?", room);
    }
}
