package dev.parlour.server.store;

import java.util.ArrayList;
import java.util.List;

/** Turns a journal that is kept as one text into rows of the tables {@code journal} and {@code checkpoint}. */
final class JournalUnpacker {
    private static final int CHARACTERS_PER_READ = 2 << 20;

    private final Sql sql;
    private final String room;
    private final List<Object[]> rows = new ArrayList<>();
    private int entries;

    private JournalUnpacker(Sql sql, String room) {
        this.sql = sql;
        this.room = room;
    }

    /**
     * Reads the text in parts, since it may be larger than the heap.
     *
     * @param source what follows {@code FROM} in a query for the room's column {@code journal}, with the code as its
     *     one parameter
     */
    static void unpack(Sql sql, String source, String room) {
        JournalUnpacker unpacker = new JournalUnpacker(sql, room);
        String query = "SELECT substr(journal, ?, " + CHARACTERS_PER_READ + ") FROM " + source;
        String unfinished = "";
        for (int position = 1; ; position += CHARACTERS_PER_READ) {
            String part = String.join("", sql.texts(query, position, room));
            if (part.isEmpty()) {
                break;
            }
            List<String> lines = EntryCodec.split(unfinished + part);
            unpacker.insert(lines.subList(0, lines.size() - 1));
            unfinished = lines.get(lines.size() - 1);
        }
        unpacker.insert(unfinished.isEmpty() ? List.of() : List.of(unfinished));
    }

    private void insert(List<String> lines) {
        for (String line : lines) {
            if (EntryCodec.isCheckpoint(line)) {
                sql.execute("INSERT INTO checkpoint (room, entry) VALUES (?, ?)", room, line);
            } else {
                rows.add(new Object[] {room, entries++, line});
            }
        }
        sql.executeAll("INSERT INTO journal (room, n, entry) VALUES (?, ?, ?)", rows);
        rows.clear();
    }
}
