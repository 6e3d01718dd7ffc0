package dev.parlour.server.store;

import dev.parlour.protocol.Codec;
import dev.parlour.server.room.Entrant;
import dev.parlour.server.room.Entry;
import dev.parlour.server.room.Summary;
import dev.parlour.server.room.Terms;

/** Writes the rows by which rooms are found: {@code room} and {@code seat} until the end, and {@code game} after it. */
final class RoomIndex {
    private static final int LONGEST_CAUSE = 500;

    private RoomIndex() {}

    /** Adds or updates an unfinished room. A room that commits is running, so this also ends a suspension. */
    static void list(Statements sql, String room, Summary summary, String holder) {
        Entry.Opened opened = summary.opened();
        sql.execute(
                """
                INSERT INTO room (code, game, listed, opened, listing, version, holder) VALUES (?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (code) DO UPDATE SET listing = excluded.listing, suspended = NULL""",
                room,
                opened.terms().game(),
                opened.listed(),
                opened.date(),
                Codec.write(summary.listing(room)),
                opened.terms().version(),
                holder);
        if (opened.rematchOf() != null) {
            NotesTables.link(sql, opened.rematchOf(), room);
        }
        sql.execute("DELETE FROM seat WHERE room = ?", room);
        for (Entrant person : summary.people()) {
            int seat = summary.seats().indexOf(person);
            sql.execute("INSERT INTO seat (room, player, seat) VALUES (?, ?, ?)", room, person.id(), seat);
        }
    }

    static void unlist(Statements sql, String room) {
        sql.execute("DELETE FROM seat WHERE room = ?", room);
        sql.execute("DELETE FROM room WHERE code = ?", room);
    }

    static int suspend(Statements sql, String room, String cause) {
        return sql.execute("UPDATE room SET suspended = ? WHERE code = ?", oneLine(cause), room);
    }

    /** Adds a finished game, with its journal in one piece, or with an empty one if that stays in its rows. */
    static void addGame(Statements sql, String room, Summary summary, String journal) {
        Terms terms = summary.opened().terms();
        sql.execute(
                "INSERT INTO game (code, game, version, listing, journal, players) VALUES (?, ?, ?, ?, ?, ?)",
                room,
                terms.game(),
                terms.version(),
                Codec.write(summary.listing(room)),
                journal,
                SeatHolders.of(summary.seats()).column());
    }

    /** A cause comes from an exception, which may quote a player's text. */
    static String oneLine(String cause) {
        return cause.substring(0, Math.min(cause.length(), LONGEST_CAUSE)).replaceAll("\\p{Cc}", " ");
    }
}
