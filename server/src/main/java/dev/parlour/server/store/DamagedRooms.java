package dev.parlour.server.store;

import dev.parlour.protocol.Admin;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.RoomSummary;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The rooms that cannot be run: set aside because the journal is damaged, or suspended until their game is fixed. */
public final class DamagedRooms {
    private static final String NEWEST_RECORD = "damaged WHERE code = ? AND journal <> '' ORDER BY found DESC LIMIT 1";

    private final Database database;
    private final JournalReader reader;

    public DamagedRooms(Database database) {
        this.database = database;
        this.reader = new JournalReader(database);
    }

    public CompletableFuture<Admin.DamagedRooms> list(Pagination page) {
        return database.read(sql -> {
            String query = """
                    SELECT code, found, cause FROM damaged
                    UNION ALL SELECT code, NULL, suspended FROM room WHERE suspended IS NOT NULL
                    ORDER BY 1, 2 LIMIT ? OFFSET ?""";
            List<Admin.DamagedRoom> rooms = sql.select(query, DamagedRooms::room, page.limit(), page.offset());
            return new Admin.DamagedRooms(page.of(rooms), page.hasMore(rooms));
        });
    }

    public CompletableFuture<Boolean> isListed(String room) {
        return database.read(sql -> has(sql, "damaged WHERE code = ?", room)
                || has(sql, "room WHERE code = ? AND suspended IS NOT NULL", room));
    }

    /** Takes a room out of use and deletes none of its entries. A finished game keeps its row too. */
    public CompletableFuture<Void> setAside(String room, String cause) {
        String insert = """
                INSERT INTO damaged (code, found, cause, journal) SELECT ?, ?, ?, ''
                WHERE NOT EXISTS (SELECT 1 FROM damaged WHERE code = ? AND journal = '')""";
        return database.write(sql -> {
            sql.execute(insert, room, database.uptime().date(), RoomIndex.oneLine(cause), room);
            RoomIndex.unlist(sql, room);
            return null;
        });
    }

    public CompletableFuture<Boolean> isSetAside(String room) {
        return database.read(sql -> has(sql, "damaged WHERE code = ?", room));
    }

    /** Reads a room that is set aside. Schema 6 kept such a journal as one text, which is first turned into rows. */
    public CompletableFuture<StoredRoom> read(String room) {
        return database.write(sql -> {
                    boolean hasText = has(sql, NEWEST_RECORD, room);
                    if (has(sql, "room WHERE code = ?", room) || (hasText && isFinished(sql, room))) {
                        return false;
                    }
                    if (hasText && JournalReader.length(sql, room) == 0) {
                        JournalUnpacker.unpack(sql, NEWEST_RECORD, room);
                        sql.execute("UPDATE damaged SET journal = '' WHERE code = ?", room);
                    }
                    return true;
                })
                .thenCompose(isFree -> {
                    if (!isFree) {
                        throw new Refusal(ErrorCode.BAD_MESSAGE, "A newer room has that code, so it cannot come back.");
                    }
                    return database.read(sql -> PublicQueries.finishedText(sql, room)
                            .map(StoredRoom::of)
                            .orElseGet(() -> reader.fromRows(sql, room, false)));
                });
    }

    /** Restores a room that {@link #read} returned. If it is finished, its ratings are not changed a second time. */
    public CompletableFuture<?> reinstate(String room, RoomSummary summary) {
        return database.write(sql -> {
            if (sql.execute("DELETE FROM damaged WHERE code = ?", room) == 0) {
                return room; // It has been brought back meanwhile.
            }
            if (summary.status() != RoomStatus.OVER) {
                RoomIndex.list(sql, room, summary, database.node());
                RoomIndex.suspend(sql, room, "It has been restored, and has not been run since.");
            } else if (!isFinished(sql, room)) {
                RoomIndex.addGame(sql, room, summary, "", database.uptime().date());
            }
            return room;
        });
    }

    private static boolean isFinished(Sql sql, String room) {
        return has(sql, "game WHERE code = ?", room);
    }

    private static boolean has(Sql sql, String source, String room) {
        return sql.exists("SELECT code FROM " + source, room);
    }

    private static Admin.DamagedRoom room(ResultSet row) throws SQLException {
        return new Admin.DamagedRoom(
                row.getString(1), row.getObject(2) == null ? null : row.getLong(2), row.getString(3));
    }
}
