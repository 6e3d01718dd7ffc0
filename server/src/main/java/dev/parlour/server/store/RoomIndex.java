package dev.parlour.server.store;

import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Result;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.RoomSummary;
import dev.parlour.server.room.SeatedPlayer;

/** Writes the rows by which rooms are found: {@code room} and {@code seat} until the end, and {@code game} after it. */
final class RoomIndex {
    private static final int LONGEST_CAUSE = 500;

    private RoomIndex() {}

    /** Adds or updates an unfinished room. A room that commits is running, so this also ends a suspension. */
    static void list(Sql sql, String room, RoomSummary summary, String holder) {
        JournalEntry.Opened opened = summary.opened();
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
            RoomNotesStore.link(sql, opened.rematchOf(), room);
        }
        sql.execute("DELETE FROM seat WHERE room = ?", room);
        for (SeatedPlayer person : summary.people()) {
            int seat = summary.players().indexOf(person);
            // Whoever has resigned from a game that goes on has nothing to come back to.
            if (!Result.RESIGNED.equals(summary.seats().get(seat).forfeited())) {
                sql.execute("INSERT INTO seat (room, player, seat) VALUES (?, ?, ?)", room, person.id(), seat);
            }
        }
    }

    static void unlist(Sql sql, String room) {
        sql.execute("DELETE FROM turn WHERE room = ?", room);
        sql.execute("DELETE FROM seat WHERE room = ?", room);
        sql.execute("DELETE FROM room WHERE code = ?", room);
    }

    static int suspend(Sql sql, String room, String cause) {
        return sql.execute("UPDATE room SET suspended = ? WHERE code = ?", oneLine(cause), room);
    }

    /** Adds a finished game, with its journal in one piece, or with an empty one if that stays in its rows. */
    static void addGame(Sql sql, String room, RoomSummary summary, String journal, long ended) {
        GameTerms terms = summary.opened().terms();
        sql.execute(
                "INSERT INTO game (code, game, version, listing, journal, players, in_feed) VALUES (?, ?, ?, ?, ?, ?, TRUE)",
                room,
                terms.game(),
                terms.version(),
                Codec.write(summary.listing(room)),
                journal,
                SeatHolders.of(summary.players()).column());
        ResultIndex.add(sql, room, ended);
    }

    /** A cause comes from an exception, which may quote a player's text. */
    static String oneLine(String cause) {
        return cause.substring(0, Math.min(cause.length(), LONGEST_CAUSE)).replaceAll("\\p{Cc}", " ");
    }
}
