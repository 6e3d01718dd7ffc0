package dev.parlour.server.store;

import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.SeatedPlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The id of the player who holds each seat of a room.
 *
 * @param ids by seat, with an empty one for a seat that is known to be free
 */
record SeatHolders(List<String> ids) {

    static SeatHolders of(List<@Nullable SeatedPlayer> seats) {
        return new SeatHolders(seats.stream().map(SeatHolders::idOf).toList());
    }

    static SeatHolders parse(String column) {
        return new SeatHolders(List.of(column.split(",", -1)));
    }

    /** Reads the holders from the journal, for a room that is unfinished or was stored without them. It parses no move. */
    static SeatHolders fromJournal(Sql sql, String room) {
        List<String> ids = new ArrayList<>();
        Optional<List<String>> inOnePiece = PublicQueries.finishedText(sql, room);
        for (String line : inOnePiece.orElseGet(() -> rowsAfterCheckpoint(sql, room, ids))) {
            if (line.startsWith(EntryCodec.SAT_PREFIX) && EntryCodec.read(line) instanceof JournalEntry.Sat sat) {
                ids.replaceAll(id -> id.equals(sat.entrant().id()) ? "" : id);
                while (ids.size() <= sat.seat()) {
                    ids.add("");
                }
                ids.set(sat.seat(), sat.entrant().id());
            } else if (line.startsWith(EntryCodec.STOOD_PREFIX)
                    && EntryCodec.read(line) instanceof JournalEntry.Stood stood
                    && stood.seat() < ids.size()) {
                ids.set(stood.seat(), "");
            } else if (line.startsWith(EntryCodec.STARTED_PREFIX)) {
                ids.removeIf(String::isEmpty);
            }
        }
        return new SeatHolders(ids);
    }

    /** Gives the text of the column {@code game.players}. */
    String column() {
        return String.join(",", ids);
    }

    @Nullable
    Integer seatOf(String playerId) {
        int seat = ids.indexOf(playerId);
        return seat < 0 ? null : seat;
    }

    /** Adds to {@code ids} those that the checkpoint has, since the rows that it covers may have been deleted. */
    private static List<String> rowsAfterCheckpoint(Sql sql, String room, List<String> ids) {
        int first = 0;
        JournalEntry stored =
                JournalReader.checkpointLine(sql, room).map(EntryCodec::read).orElse(null);
        if (stored instanceof JournalEntry.Checkpoint checkpoint && checkpoint.room() != null) {
            checkpoint.room().seats().forEach(seat -> ids.add(idOf(seat.entrant())));
            first = checkpoint.covers();
        }
        return sql.texts(
                "SELECT entry FROM journal WHERE room = ? AND n >= ? AND (entry LIKE ? OR entry LIKE ? OR entry LIKE ?) ORDER BY n",
                room,
                first,
                EntryCodec.SAT_PREFIX + "%",
                EntryCodec.STOOD_PREFIX + "%",
                EntryCodec.STARTED_PREFIX + "%");
    }

    private static String idOf(@Nullable SeatedPlayer player) {
        return player == null ? "" : player.id();
    }
}
