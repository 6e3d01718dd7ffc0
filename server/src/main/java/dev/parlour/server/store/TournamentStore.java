package dev.parlour.server.store;

import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.TournamentList;
import dev.parlour.server.message.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Stores each tournament's entries, as lines of JSON, and the rows by which tournaments are found. */
public final class TournamentStore {

    /**
     * Entries to add to a tournament.
     *
     * @param from how many entries they follow
     * @param item the tournament with these entries
     * @param settled whether it is over and has no game left to end
     * @param players those who become active or stop being so, by id
     */
    public record Change(
            int from, List<String> entries, TournamentList.Item item, boolean settled, Map<String, Boolean> players) {}

    /** How far a tournament that is not settled has come. */
    public record Progress(String code, Tournament.Status status, int entries, long created) {}

    /** The unfinished tournaments of a creator, and of everyone. */
    public record Counts(int own, int all) {}

    private final Database database;

    public TournamentStore(Database database) {
        this.database = database;
    }

    /**
     * Adds a tournament unless {@code limits} refuses it, and gives the origin of the one that then has its code. That is
     * this origin also if the request is only being repeated.
     */
    public CompletableFuture<String> create(
            String origin, String creator, boolean listed, Change first, Function<Counts, Optional<Refusal>> limits) {
        TournamentList.Item item = first.item();
        return database.write(sql -> {
                    sql.execute("UPDATE tournament_lock SET id = id");
                    Optional<String> earlier = sql.text("SELECT origin FROM tournament WHERE code = ?", item.code());
                    Optional<Refusal> refusal =
                            earlier.isPresent() ? Optional.empty() : limits.apply(counts(sql, creator));
                    if (earlier.isEmpty() && refusal.isEmpty()) {
                        sql.execute("""
                                INSERT INTO tournament (code, origin, creator, listed, created, status, settled, entries, item)
                                VALUES (?, ?, ?, ?, ?, '', FALSE, 0, '')""", item.code(), origin, creator, listed, item.date());
                        append(sql, first);
                    }
                    return refusal.map(CompletableFuture::<String>failedFuture)
                            .orElseGet(() -> CompletableFuture.completedFuture(earlier.orElse(origin)));
                })
                .thenCompose(outcome -> outcome);
    }

    /** Adds entries and returns true, unless another node has added some first. */
    public CompletableFuture<Boolean> append(Change change) {
        return database.write(sql -> append(sql, change));
    }

    /** Gives a tournament's entries from this number on. There are none for an unknown code. */
    public CompletableFuture<List<String>> entries(String code, int from) {
        return database.read(sql ->
                sql.texts("SELECT entry FROM tournament_entry WHERE code = ? AND n >= ? ORDER BY n", code, from));
    }

    /** Rewrites the entries that name a player. */
    public CompletableFuture<?> rewrite(String code, String playerId, UnaryOperator<String> edit) {
        record Row(int n, String line) {}
        return database.write(sql -> {
            String query = "SELECT n, entry FROM tournament_entry WHERE code = ? AND entry LIKE ? ORDER BY n";
            for (Row row : sql.select(
                    query, found -> new Row(found.getInt(1), found.getString(2)), code, "%" + playerId + "%")) {
                sql.execute(
                        "UPDATE tournament_entry SET entry = ? WHERE code = ? AND n = ?",
                        edit.apply(row.line()),
                        code,
                        row.n());
            }
            return code;
        });
    }

    /** Ends and unlists a tournament whose entries cannot be read, by adding this one. They are all kept. */
    public CompletableFuture<?> endUnread(String code, String lastEntry) {
        return database.write(sql -> {
            String end = """
                    UPDATE tournament SET entries = entries + 1, status = 'OVER', settled = TRUE, listed = FALSE
                    WHERE code = ? AND settled = FALSE""";
            if (sql.execute(end, code) > 0) {
                sql.execute("""
                        INSERT INTO tournament_entry (code, n, entry)
                        SELECT code, entries - 1, ? FROM tournament WHERE code = ?""", lastEntry, code);
                sql.execute("UPDATE tournament_player SET active = FALSE WHERE code = ?", code);
            }
            return code;
        });
    }

    /** Unlists a tournament if this player created it, and drops its item, which has their name. */
    public CompletableFuture<?> unlistIfCreatedBy(String code, String playerId) {
        return database.write(sql -> sql.execute(
                "UPDATE tournament SET listed = FALSE, item = '' WHERE code = ? AND creator = ?", code, playerId));
    }

    public CompletableFuture<Boolean> exists(String code) {
        return database.read(sql -> sql.exists("SELECT code FROM tournament WHERE code = ?", code));
    }

    public CompletableFuture<List<Progress>> unsettled() {
        return database.read(sql -> sql.select(
                "SELECT code, status, entries, created FROM tournament WHERE settled = FALSE",
                row -> new Progress(
                        row.getString(1), Tournament.Status.valueOf(row.getString(2)), row.getInt(3), row.getLong(4))));
    }

    /** Gives every tournament whose entries name a player, finished or not. */
    public CompletableFuture<List<String>> naming(String playerId) {
        return database.read(sql -> sql.texts("SELECT code FROM tournament_player WHERE player = ?", playerId));
    }

    /** Gives a page of the listed tournaments, newest first. */
    public CompletableFuture<TournamentList> listed(Tournament.@Nullable Status status, Pagination page) {
        String listed = "SELECT item FROM tournament WHERE listed = TRUE";
        String order = " ORDER BY created DESC, code DESC LIMIT ? OFFSET ?";
        return database.read(sql -> {
            List<String> rows = status == null
                    ? sql.texts(listed + order, page.limit(), page.offset())
                    : sql.texts(listed + " AND status = ?" + order, status.name(), page.limit(), page.offset());
            List<TournamentList.Item> items = page.of(rows).stream()
                    .map(json -> Codec.read(json, TournamentList.Item.class))
                    .toList();
            return new TournamentList(items, page.number(), page.hasMore(rows));
        });
    }

    /** Gives the unfinished tournaments that a player has created or is in, oldest first. */
    static List<String> active(Sql sql, String playerId) {
        return sql.texts("""
                SELECT code FROM tournament_player JOIN tournament USING (code)
                WHERE player = ? AND active = TRUE ORDER BY created, code""", playerId);
    }

    static void delete(Sql sql, String code) {
        for (String table : List.of("tournament", "tournament_entry", "tournament_player")) {
            sql.execute("DELETE FROM " + table + " WHERE code = ?", code);
        }
    }

    private static Counts counts(Sql sql, String creator) {
        List<String> creators = sql.texts("SELECT creator FROM tournament WHERE status IN ('OPEN', 'PLAYING')");
        return new Counts((int) creators.stream().filter(creator::equals).count(), creators.size());
    }

    private static boolean append(Sql sql, Change change) {
        String code = change.item().code();
        int updated = sql.execute(
                "UPDATE tournament SET entries = ?, status = ?, settled = ?, item = ? WHERE code = ? AND entries = ?",
                change.from() + change.entries().size(),
                change.item().status().name(),
                change.settled(),
                Codec.write(change.item()),
                code,
                change.from());
        if (updated == 0) {
            return false;
        }
        List<Object[]> entries = new ArrayList<>();
        for (String entry : change.entries()) {
            entries.add(new Object[] {code, change.from() + entries.size(), entry});
        }
        sql.executeAll("INSERT INTO tournament_entry (code, n, entry) VALUES (?, ?, ?)", entries);
        change.players().forEach((player, active) -> sql.execute("""
                INSERT INTO tournament_player (player, code, active) VALUES (?, ?, ?)
                ON CONFLICT (player, code) DO UPDATE SET active = excluded.active""", player, code, active));
        return true;
    }
}
