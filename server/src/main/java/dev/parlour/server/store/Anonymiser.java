package dev.parlour.server.store;

import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Player;
import dev.parlour.server.room.Entrant;
import dev.parlour.server.room.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;

/**
 * Takes a player's name out of journals and listings. A game learns names only from the entries that seat its players,
 * so it folds to the same result afterwards. The methods wait for the store, and are not for an event loop.
 */
public final class Anonymiser {

    static final String NAME = "Deleted player";

    private static final int ROOMS_PER_READ = 1_000;

    private final Database database;

    public Anonymiser(Database database) {
        this.database = database;
    }

    /**
     * Gives every room in which the player ever sat. No index knows those who left before the end, so this reads all
     * journals, a few at a time. The live ones come first, so that none is missed by finishing meanwhile.
     */
    public List<String> rooms(String playerId) {
        List<String> found = new ArrayList<>();
        String pattern = "%" + playerId + "%";
        scan("room", "EXISTS (SELECT 1 FROM journal WHERE journal.room = code AND entry LIKE ?)", pattern, found);
        scan("game", "journal LIKE ?", pattern, found);
        return found.stream().distinct().toList();
    }

    /** Rewrites one room, in which the player must no longer be playing. */
    public CompletableFuture<?> anonymise(String room, String playerId) {
        return database.write(transaction -> {
            rewriteLive(transaction.sql(), room, playerId);
            rewriteFinished(transaction.sql(), room, playerId);
            return room;
        });
    }

    private void scan(String table, String condition, String pattern, List<String> found) {
        record Row(String code, boolean matches) {}
        String query = "SELECT code, " + condition + " FROM " + table + " WHERE code > ? ORDER BY code LIMIT ?";
        List<Row> rows = List.of();
        do {
            String after = rows.isEmpty() ? "" : rows.get(rows.size() - 1).code();
            rows = database.read(sql -> sql.select(query, pattern, after, ROOMS_PER_READ)
                            .map((row, context) -> new Row(row.getString(1), row.getBoolean(2)))
                            .list())
                    .join();
            rows.stream().filter(Row::matches).map(Row::code).forEach(found::add);
        } while (rows.size() == ROOMS_PER_READ);
    }

    private static void rewriteLive(Handle sql, String room, String playerId) {
        record Row(int n, String line) {}
        sql.select("SELECT n, entry FROM journal WHERE room = ? AND entry LIKE ?", room, "%" + playerId + "%")
                .map((row, context) -> new Row(row.getInt(1), row.getString(2)))
                .list()
                .forEach(row -> sql.execute(
                        "UPDATE journal SET entry = ? WHERE room = ? AND n = ?",
                        nameless(Entries.split(row.line()), playerId),
                        room,
                        row.n()));
    }

    private static void rewriteFinished(Handle sql, String room, String playerId) {
        List<String> lines = Records.finishedLines(sql, room);
        if (lines.isEmpty()) {
            return;
        }
        Listing listing = Codec.read(
                sql.select("SELECT listing FROM game WHERE code = ?", room)
                        .mapTo(String.class)
                        .one(),
                Listing.class);
        sql.execute(
                "UPDATE game SET listing = ?, journal = ? WHERE code = ?",
                Codec.write(nameless(listing, Entries.read(lines), playerId)),
                nameless(lines, playerId),
                room);
    }

    private static String nameless(List<String> lines, String playerId) {
        return Entries.join(lines.stream().map(line -> nameless(line, playerId)).toList());
    }

    private static String nameless(String line, String playerId) {
        if (line.contains(playerId)
                && Entries.read(line) instanceof Entry.Sat sat
                && sat.entrant().id().equals(playerId)) {
            Entrant was = sat.entrant();
            // Whether a sitter is a bot can change the game, so that stays.
            Player nobody = new Player(playerId, NAME, true, was.player().bot());
            return Entries.write(new Entry.Sat(sat.at(), sat.seat(), new Entrant(nobody, was.level(), was.rating())));
        }
        return line;
    }

    private static Listing nameless(Listing listing, List<Entry> journal, String playerId) {
        List<@Nullable Participant> players = new ArrayList<>(listing.players());
        for (Entry entry : journal) {
            // The listing shows whoever sat in a seat last.
            if (entry instanceof Entry.Sat sat) {
                Participant was = listing.players().get(sat.seat());
                players.set(
                        sat.seat(),
                        was != null && sat.entrant().id().equals(playerId)
                                ? new Participant(NAME, true, was.bot(), was.level(), was.rating(), was.ratingChange())
                                : was);
            }
        }
        return new Listing(
                listing.room(),
                listing.game(),
                listing.options(),
                listing.clock(),
                listing.rated(),
                listing.status(),
                listing.date(),
                players,
                listing.result());
    }
}
