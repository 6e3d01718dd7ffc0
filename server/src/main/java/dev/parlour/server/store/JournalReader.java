package dev.parlour.server.store;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.RoomNotes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Reads journals a page at a time, so that none is ever whole in memory, and no read holds a connection for long. */
final class JournalReader {
    /** A page ends with the row that takes it to this size. */
    static final int PAGE_BYTES = 256 << 10;

    private static final int PAGE_ROWS = 2_000;

    private static final String LOCATION = """
            SELECT 1, suspended FROM room WHERE code = ?
            UNION ALL SELECT 2, journal FROM game WHERE code = ?
            UNION ALL SELECT 3, NULL FROM damaged WHERE code = ?
            ORDER BY 1 LIMIT 1""";

    private static final int LIVE = 1;
    private static final int FINISHED = 2;

    private record Location(int table, @Nullable String text) {}

    private record Row(int n, List<String> lines) {}

    private record RowSize(int n, long bytes) {}

    /** The rows from {@code from} up to but not including {@code to}. */
    private record Range(int from, int to, boolean isLast) {}

    private final Database database;

    JournalReader(Database database) {
        this.database = database;
    }

    /** Implements {@link Journal#load}. */
    CompletableFuture<Optional<StoredRoom>> load(String room) {
        return database.read(sql ->
                load(sql, room).map(stored -> stored.with(RoomNotesStore.read(sql, room), tickCount(sql, room))));
    }

    private static long tickCount(Sql sql, String room) {
        return sql.first("SELECT ticks FROM tick_count WHERE room = ?", row -> row.getLong(1), room)
                .orElse(0L);
    }

    private Optional<StoredRoom> load(Sql sql, String room) {
        return sql.first(LOCATION, row -> new Location(row.getInt(1), row.getString(2)), room, room, room)
                .map(found -> switch (found.table()) {
                    case LIVE -> fromRows(sql, room, found.text() != null);
                    case FINISHED ->
                        found.text() == null || found.text().isEmpty()
                                ? fromRows(sql, room, false)
                                : StoredRoom.of(EntryCodec.split(found.text()));
                    default -> throw new Refusal(ErrorCode.NO_SUCH_ROOM, DamagedJournalException.ADVICE);
                });
    }

    /** Reads a room from the tables {@code journal} and {@code checkpoint}. */
    StoredRoom fromRows(Sql sql, String room, boolean suspended) {
        JournalEntry.Checkpoint checkpoint = checkpoint(sql, room);
        int first = JournalEntry.Checkpoint.firstNeeded(checkpoint);
        EntryPage start = page(sql, room, 0, first == 1 ? Integer.MAX_VALUE : 1);
        return new StoredRoom(
                StoredRoom.opened(start),
                checkpoint,
                suspended,
                first == 1 ? start.from(1) : page(sql, room, first, Integer.MAX_VALUE),
                RoomNotes.NONE,
                0);
    }

    /** Gives the entries from {@code from}, at which a row must begin, up to but not including {@code end}. */
    EntryPage page(Sql sql, String room, int from, int end) {
        Range range = firstPage(sql, room, from, end);
        List<String> lines = new ArrayList<>();
        if (!addLines(sql, room, range, lines)) {
            throw new DamagedJournalException("entry " + (from + lines.size()) + " is missing");
        }
        int after = from + lines.size();
        return new EntryPage(from, lines, range.isLast() ? null : () -> page(room, after, end));
    }

    CompletableFuture<EntryPage> page(String room, int from, int end) {
        return database.read(sql -> page(sql, room, from, end));
    }

    /** Gives all of a room's rows as lines, if they fit one page and have no gap. */
    static Optional<List<String>> whole(Sql sql, String room) {
        Range range = firstPage(sql, room, 0, Integer.MAX_VALUE);
        List<String> lines = new ArrayList<>();
        return range.isLast() && addLines(sql, room, range, lines) ? Optional.of(lines) : Optional.empty();
    }

    /** Gives the number that a room's next entry takes, which is 0 for a room that has no rows. */
    static int length(Sql sql, String room) {
        return rows(sql, "SELECT n, entry FROM journal WHERE room = ? ORDER BY n DESC LIMIT 1", room).stream()
                .mapToInt(row -> row.n() + row.lines().size())
                .sum();
    }

    static Optional<String> checkpointLine(Sql sql, String room) {
        return sql.text("SELECT entry FROM checkpoint WHERE room = ?", room);
    }

    static JournalEntry.@Nullable Checkpoint checkpoint(Sql sql, String room) {
        return checkpointLine(sql, room).map(StoredRoom::checkpoint).orElse(null);
    }

    /** Asks for the sizes first, because PostgreSQL's driver fetches all the rows of a query at once. */
    private static Range firstPage(Sql sql, String room, int from, int end) {
        List<RowSize> sizes = sql.select(
                "SELECT n, octet_length(entry) FROM journal WHERE room = ? AND n >= ? AND n < ? ORDER BY n LIMIT ?",
                row -> new RowSize(row.getInt(1), row.getLong(2)),
                room,
                from,
                end,
                PAGE_ROWS + 1);
        int count = 0;
        for (long bytes = 0; count < Math.min(sizes.size(), PAGE_ROWS) && bytes < PAGE_BYTES; count++) {
            bytes += sizes.get(count).bytes();
        }
        return new Range(from, count == 0 ? from : sizes.get(count - 1).n() + 1, count == sizes.size());
    }

    /** Adds the lines of a range as far as they have no gap, and says whether that is all of them. */
    private static boolean addLines(Sql sql, String room, Range range, List<String> lines) {
        String query = "SELECT n, entry FROM journal WHERE room = ? AND n >= ? AND n < ? ORDER BY n";
        for (Row row : rows(sql, query, room, range.from(), range.to())) {
            if (row.n() != range.from() + lines.size()) {
                return false;
            }
            lines.addAll(row.lines());
        }
        return true;
    }

    private static List<Row> rows(Sql sql, String query, Object... values) {
        return sql.select(query, row -> new Row(row.getInt(1), EntryCodec.split(row.getString(2))), values);
    }
}
