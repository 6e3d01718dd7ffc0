package dev.parlour.server.room;

import dev.parlour.protocol.RoomStatus;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Entries to add to a room's journal, all or none.
 *
 * @param from how many entries the journal must already hold
 * @param checkpoint replaces the last one
 * @param summary given when the seats or the status changed
 * @param ticks the count of ticks, if the latest had no input and so has no entry; it replaces the last count
 */
public record Commit(
        String room,
        int from,
        List<JournalEntry> entries,
        JournalEntry.@Nullable Checkpoint checkpoint,
        @Nullable RoomSummary summary,
        @Nullable Long ticks) {

    /** Makes a commit that leaves the count of ticks as it is. */
    public Commit(
            String room,
            int from,
            List<JournalEntry> entries,
            JournalEntry.@Nullable Checkpoint checkpoint,
            @Nullable RoomSummary summary) {
        this(room, from, entries, checkpoint, summary, null);
    }

    /** Says whether this only adds entries and ticks, as nearly every commit does. */
    public boolean isPlain() {
        return summary == null && checkpoint == null;
    }

    /** Says whether this ends its room. */
    public boolean ends() {
        return summary != null && summary.status() == RoomStatus.OVER;
    }

    /** Gives one commit that stores what this one and the room's next one would. */
    public Commit followedBy(Commit next) {
        List<JournalEntry> both = new ArrayList<>(entries);
        both.addAll(next.entries);
        return new Commit(
                room,
                from,
                both,
                next.checkpoint != null ? next.checkpoint : checkpoint,
                next.summary != null ? next.summary : summary,
                next.ticks != null ? next.ticks : ticks);
    }
}
