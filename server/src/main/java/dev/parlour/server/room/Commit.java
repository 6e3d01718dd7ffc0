package dev.parlour.server.room;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Entries to add to a room's journal, all or none.
 *
 * @param from how many entries the journal must already hold
 * @param checkpoint replaces the last one
 * @param summary given when the seats or the status changed
 */
public record Commit(
        String room,
        int from,
        List<JournalEntry> entries,
        JournalEntry.@Nullable Checkpoint checkpoint,
        @Nullable RoomSummary summary) {

    /** Says whether this only adds entries, as nearly every move does. */
    public boolean isPlain() {
        return summary == null && checkpoint == null;
    }
}
