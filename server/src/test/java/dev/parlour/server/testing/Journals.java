package dev.parlour.server.testing;

import dev.parlour.protocol.Payload;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.store.Journal;
import dev.parlour.server.store.StoredRoom;
import java.util.ArrayList;
import java.util.List;

/** Converts between a list of entries and what a journal loads. */
public final class Journals {
    private Journals() {}

    public static StoredRoom stored(List<JournalEntry> entries) {
        return StoredRoom.of(
                entries.stream().map(entry -> Payload.ofKind(entry).toString()).toList());
    }

    /** Loads a room, and gives its first entry and those that no checkpoint replaces. */
    public static List<JournalEntry> entries(Journal journal, String room) {
        StoredRoom stored = journal.load(room).join().orElseThrow();
        List<JournalEntry> entries = new ArrayList<>(List.of(stored.opened()));
        stored.entries().forEachToTheEnd(entries::add);
        return entries;
    }
}
