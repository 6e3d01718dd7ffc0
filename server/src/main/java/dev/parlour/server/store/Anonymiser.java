package dev.parlour.server.store;

import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Player;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.RoomSnapshot;
import dev.parlour.server.room.SeatedPlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Takes a player's name out of journals and listings. A game learns names only from the entries that seat its players,
 * so it folds to the same result afterwards. The methods wait for the store, and are not for an event loop.
 */
public final class Anonymiser {

    /** The name that a deleted player goes by. */
    public static final String NAME = "Deleted player";

    private static final int ROOMS_PER_READ = 1_000;

    private final Database database;

    public Anonymiser(Database database) {
        this.database = database;
    }

    /**
     * Finds every room in which the player ever sat. No index has those who left before the end, so this scans all
     * journals in pages. Unfinished rooms come first, so that one that finishes during the scan is not missed.
     */
    public List<String> rooms(String playerId) {
        List<String> found = new ArrayList<>();
        String pattern = "%" + playerId + "%";
        String inRows = "EXISTS (SELECT 1 FROM journal WHERE journal.room = code AND entry LIKE :id)"
                + " OR EXISTS (SELECT 1 FROM checkpoint WHERE checkpoint.room = code AND entry LIKE :id)";
        scan("room", inRows, pattern, found);
        scan("game", "journal LIKE :id OR journal = '' AND (" + inRows + ")", pattern, found);
        return found.stream().distinct().toList();
    }

    /** Rewrites one room, in which the player must no longer be playing. */
    public CompletableFuture<?> anonymise(String room, String playerId) {
        return database.write(sql -> {
            rewriteRows(sql, room, playerId);
            rewriteRecord(sql, room, playerId);
            Integer seat = SeatHolders.fromJournal(sql, room).seatOf(playerId);
            if (seat != null) {
                rewriteListing(sql, "room", room, seat);
                rewriteListing(sql, "game", room, seat);
            }
            return room;
        });
    }

    private void scan(String table, String condition, String pattern, List<String> found) {
        record Row(String code, boolean matches) {}
        String query = "SELECT code, " + condition + " FROM " + table + " WHERE code > :after ORDER BY code LIMIT "
                + ROOMS_PER_READ;
        List<Row> rows = List.of();
        do {
            String after = rows.isEmpty() ? "" : rows.get(rows.size() - 1).code();
            rows = database.read(sql -> sql.handle()
                            .createQuery(query)
                            .bind("id", pattern)
                            .bind("after", after)
                            .map((row, context) -> new Row(row.getString(1), row.getBoolean(2)))
                            .list())
                    .join();
            rows.stream().filter(Row::matches).map(Row::code).forEach(found::add);
        } while (rows.size() == ROOMS_PER_READ);
    }

    /** An entry that seats someone always has a row of its own. Rows of moves may be huge, and hold no player. */
    private static void rewriteRows(Sql sql, String room, String playerId) {
        record Row(int n, String line) {}
        String query = "SELECT n, entry FROM journal WHERE room = ? AND entry LIKE '" + EntryCodec.SAT_PREFIX
                + "%' ORDER BY n";
        for (Row row : sql.select(query, found -> new Row(found.getInt(1), found.getString(2)), room)) {
            String line = anonymised(row.line(), playerId);
            if (!line.equals(row.line())) {
                sql.execute("UPDATE journal SET entry = ? WHERE room = ? AND n = ?", line, room, row.n());
            }
        }
        JournalReader.checkpointLine(sql, room)
                .ifPresent(line -> sql.execute(
                        "UPDATE checkpoint SET entry = ? WHERE room = ?", anonymised(line, playerId), room));
    }

    private static void rewriteRecord(Sql sql, String room, String playerId) {
        PublicQueries.finishedText(sql, room).ifPresent(lines -> {
            List<String> rewritten = new ArrayList<>();
            lines.forEach(line -> rewritten.add(anonymised(line, playerId)));
            sql.execute("UPDATE game SET journal = ? WHERE code = ?", EntryCodec.join(rewritten), room);
        });
    }

    private static void rewriteListing(Sql sql, String table, String room, int seat) {
        sql.first("SELECT listing FROM " + table + " WHERE code = ?", PublicQueries::listing, room)
                .map(listing -> Codec.write(anonymised(listing, seat)))
                .ifPresent(json -> sql.execute("UPDATE " + table + " SET listing = ? WHERE code = ?", json, room));
    }

    private static String anonymised(String line, String playerId) {
        JournalEntry entry = EntryCodec.isMove(line) ? null : EntryCodec.read(line);
        if (entry instanceof JournalEntry.Sat sat) {
            return EntryCodec.write(sat.with(anonymised(sat.entrant(), playerId)));
        }
        if (entry instanceof JournalEntry.Checkpoint checkpoint && checkpoint.room() != null) {
            List<RoomSnapshot.Seat> all = new ArrayList<>();
            for (RoomSnapshot.Seat seat : checkpoint.room().seats()) {
                SeatedPlayer player = seat.entrant() == null ? null : anonymised(seat.entrant(), playerId);
                all.add(new RoomSnapshot.Seat(player, seat.turnBegan(), seat.moves(), seat.forfeited()));
            }
            return EntryCodec.write(new JournalEntry.Checkpoint(
                    checkpoint.covers(),
                    checkpoint.snapshot(),
                    checkpoint.limit(),
                    checkpoint.room().with(all)));
        }
        return line;
    }

    private static SeatedPlayer anonymised(SeatedPlayer was, String playerId) {
        // The rules may depend on whether a player is a bot, so that flag is kept.
        return was.id().equals(playerId)
                ? was.with(new Player(playerId, NAME, true, was.player().bot()))
                : was;
    }

    private static Listing anonymised(Listing listing, int seat) {
        List<@Nullable Participant> players = new ArrayList<>(listing.players());
        Participant was = players.get(seat);
        if (was != null) {
            players.set(seat, FinishedGames.renamed(was, NAME, true));
        }
        return FinishedGames.with(listing, players, null);
    }
}
