package dev.parlour.server.store;

import dev.parlour.protocol.Codec;
import dev.parlour.server.room.ChatLine;
import dev.parlour.server.room.RoomNotes;
import java.util.List;

/** Reads and writes the {@link RoomNotes} in the tables {@code chat}, {@code rematch_offer}, {@code rematch} and {@code turn}. */
final class RoomNotesStore {
    private RoomNotesStore() {}

    static RoomNotes read(Sql sql, String room) {
        return new RoomNotes(
                sql.select(
                        "SELECT line FROM chat WHERE room = ? ORDER BY n",
                        row -> Codec.read(row.getString(1), ChatLine.class),
                        room),
                sql.select("SELECT seat FROM rematch_offer WHERE room = ?", row -> row.getInt(1), room),
                sql.text("SELECT next FROM rematch WHERE room = ?", room).orElse(null));
    }

    static void write(Sql sql, String room, RoomNotes.Changes changes, long date) {
        for (ChatLine line : changes.added()) {
            sql.execute(
                    "INSERT INTO chat (room, n, player, said, line) VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
                    room,
                    line.n(),
                    line.player(),
                    date,
                    Codec.write(line));
        }
        changes.dropped().forEach(line -> sql.execute("DELETE FROM chat WHERE room = ? AND n = ?", room, line.n()));
        List<Integer> offers = changes.rematchOffers();
        if (offers != null) {
            sql.execute("DELETE FROM rematch_offer WHERE room = ?", room);
            offers.forEach(seat -> sql.execute("INSERT INTO rematch_offer (room, seat) VALUES (?, ?)", room, seat));
        }
        Boolean listed = changes.listed();
        if (listed != null) {
            sql.execute("UPDATE room SET listed = ? WHERE code = ?", listed, room);
        }
        List<Integer> toMove = changes.toMove();
        if (toMove != null) {
            sql.execute("DELETE FROM turn WHERE room = ?", room);
            // The game's end may have been stored first, and then there is no such room.
            String insert = "INSERT INTO turn (room, seat) SELECT code, ? FROM room WHERE code = ?";
            toMove.forEach(seat -> sql.execute(insert, seat, room));
        }
    }

    static void link(Sql sql, String previous, String next) {
        sql.execute("INSERT INTO rematch (room, next) VALUES (?, ?) ON CONFLICT DO NOTHING", previous, next);
    }

    /** Deletes the notes of the rooms that a query for codes finds. */
    static void delete(Sql sql, String codes, Object... values) {
        for (String table : List.of("chat", "rematch_offer", "rematch")) {
            sql.execute("DELETE FROM " + table + " WHERE room IN (" + codes + ")", values);
        }
    }
}
