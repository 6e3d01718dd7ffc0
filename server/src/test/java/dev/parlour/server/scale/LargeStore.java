package dev.parlour.server.scale;

import dev.parlour.server.process.ServerProcess;
import dev.parlour.server.process.TestStorage;
import dev.parlour.server.wire.ScanningBattleshipBot;
import dev.parlour.server.wire.WireClient;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

/**
 * A store after long use. The server plays one game to its end and one part of the way, and SQL copies their rows under
 * other codes and players, so that every journal is valid.
 *
 * @param token of a player who has a seat in the running game {@link #LAST_ROOM}
 */
record LargeStore(String token) {
    static final int PLAYERS = 100_000;
    static final int FINISHED = 1_000_000;
    static final int RUNNING = 10_000;
    static final int MOVES = 60;
    static final int GAMES_OF_THE_BUSIEST = 50_000;

    /** Last by code and by date, so that no order of recovery favours it. */
    static final String LAST_ROOM = "ZZZZZZZZ";

    private static final String ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";

    /** Player 0 is the one with the most games. */
    static String name(int player) {
        return "player" + player;
    }

    static LargeStore fill(TestStorage storage) {
        String token;
        String running;
        List<String> ids = new ArrayList<>();
        try (ServerProcess server = new ServerProcess(storage)) {
            List<WireClient> seats = new ArrayList<>(List.of(server.guest("Model 0"), server.guest("Model 1")));
            seats.forEach(
                    client -> ids.add(client.last("welcome").at("/player/id").stringValue()));
            token = seats.get(0).token();
            ScanningBattleshipBot.finish(ScanningBattleshipBot.meet(seats, "'options':{'board':'mini'}"), seats);
            running = ScanningBattleshipBot.meet(seats, "'clock':{'initial':1800}");
            ScanningBattleshipBot.playTo(1 + MOVES, running, seats);
            server.terminate();
        }
        try (Handle sql = storage.open()) {
            if (storage.url().startsWith("jdbc:sqlite")) {
                sql.execute("PRAGMA cache_size = -1000000");
                sql.createQuery("PRAGMA journal_mode = OFF").mapTo(String.class).one();
            }
            sql.useTransaction(handle -> {
                plan(handle);
                addPlayers(handle);
                copyFinished(handle, ids);
                copyRunning(handle, ids, running);
            });
            if (storage.url().startsWith("jdbc:postgresql")) {
                sql.execute("VACUUM ANALYZE"); // What autovacuum would long since have done to a store of this age.
            }
        }
        return new LargeStore(token);
    }

    /** Draws a code and two players for each game to be. */
    private static void plan(Handle sql) {
        Random random = new Random(1);
        sql.execute("CREATE TEMPORARY TABLE plan (i INTEGER PRIMARY KEY, code TEXT, a TEXT, b TEXT, luck INTEGER)");
        PreparedBatch batch = sql.prepareBatch("INSERT INTO plan VALUES (?, ?, ?, ?, ?)");
        for (int i = 0; i < FINISHED + RUNNING; i++) {
            String code = random.ints(8, 0, ALPHABET.length())
                    .mapToObj(at -> ALPHABET.substring(at, at + 1))
                    .collect(Collectors.joining());
            boolean busiest = i < FINISHED && i % (FINISHED / GAMES_OF_THE_BUSIEST) == 0;
            int a = busiest ? 0 : random.nextInt(1, PLAYERS / 2);
            batch.add(i, code, name(a), name(random.nextInt(PLAYERS / 2, PLAYERS)), random.nextInt(1_000_000));
            if (batch.size() == RUNNING) {
                batch.execute();
            }
        }
    }

    private static void addPlayers(Handle sql) {
        sql.execute(
                "INSERT INTO player (id, name, name_key, password, bot, created) SELECT 'player' || i, 'player' || i, 'player' || i, 'none', FALSE, 0 FROM plan WHERE i < ?",
                PLAYERS);
        sql.execute(
                "INSERT INTO rating (player, game, ranked, rating, deviation, volatility, wins, draws, losses, provisional) SELECT 'player' || i, 'battleship', TRUE, 1000 + luck / 1000.0, 80, 0.06, 10, 0, 10, FALSE FROM plan WHERE i < ?",
                PLAYERS);
        for (String level : List.of("EASY", "NORMAL", "HARD")) {
            sql.execute(
                    "INSERT INTO score_table SELECT game, category, ?, unit FROM score_table WHERE level = ''", level);
        }
        sql.execute("""
                INSERT INTO score
                SELECT 'player' || i, game, category, level, TRUE, 5 + luck % 12, 5 + luck % 12, code, luck
                FROM plan CROSS JOIN score_table WHERE i < ?""", PLAYERS);
    }

    private static void copyFinished(Handle sql, List<String> ids) {
        sql.execute("CREATE TEMPORARY TABLE model AS SELECT * FROM game");
        sql.execute("""
                INSERT INTO game (code, game, version, listing, journal, players)
                SELECT plan.code, game, version,
                    replace(replace(replace(listing, model.code, plan.code), 'Model 0', a), 'Model 1', b),
                    replace(replace(replace(replace(journal, ?, a), ?, b), 'Model 0', a), 'Model 1', b),
                    a || ',' || b
                FROM plan CROSS JOIN model WHERE i < ?""", ids.get(0), ids.get(1), FINISHED);
        sql.execute("INSERT INTO played SELECT a, i, code FROM plan WHERE i < ?", FINISHED);
        sql.execute("INSERT INTO played SELECT b, i, code FROM plan WHERE i < ?", FINISHED);
    }

    private static void copyRunning(Handle sql, List<String> ids, String model) {
        sql.execute("DELETE FROM plan WHERE i < ?", FINISHED);
        sql.execute(
                "UPDATE plan SET code = ?, a = ?, b = ? WHERE i = ?",
                LAST_ROOM,
                ids.get(0),
                ids.get(1),
                FINISHED + RUNNING - 1);
        sql.execute("""
                INSERT INTO journal
                SELECT code, n, replace(replace(entry, ?, a), ?, b) FROM plan CROSS JOIN journal WHERE room = ?""", ids.get(0), ids.get(1), model);
        sql.execute("""
                INSERT INTO room (code, game, listed, opened, listing)
                SELECT plan.code, game, listed, opened + i, replace(listing, room.code, plan.code) FROM plan CROSS JOIN room""");
        sql.execute("INSERT INTO seat SELECT code, a, 0 FROM plan UNION ALL SELECT code, b, 1 FROM plan");
        sql.execute("DELETE FROM journal WHERE room = ?", model);
        sql.execute("DELETE FROM seat WHERE room = ?", model);
        sql.execute("DELETE FROM room WHERE code = ?", model);
    }
}
