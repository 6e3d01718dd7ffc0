package dev.parlour.server.room;

import dev.parlour.match.Match;
import dev.parlour.match.Rules;
import dev.parlour.protocol.RoomStatus;
import org.jspecify.annotations.Nullable;

/**
 * Rebuilds a room from its checkpoint, if it has one, and then from its entries, one at a time. It keeps none of them,
 * so a journal of any length is folded in the memory that the room itself takes.
 */
public final class JournalFold {
    private final Table table;
    private final Entry.@Nullable Checkpoint checkpoint;
    private final @Nullable Match resumed;
    private int journalled;

    /** Begins a fold, which next needs the entry that {@link Entry.Checkpoint#firstNeeded} numbers. */
    public JournalFold(Rules rules, Entry.Opened opened, Entry.@Nullable Checkpoint checkpoint) {
        this.checkpoint = checkpoint;
        table = new Table(rules, opened);
        journalled = Entry.Checkpoint.firstNeeded(checkpoint);
        if (checkpoint == null) {
            resumed = null;
            return;
        }
        resumed = rules.resume(checkpoint.snapshot(), opened.seed());
        if (checkpoint.room() != null) {
            table.restore(checkpoint.room(), resumed);
        }
    }

    public void add(Entry entry) {
        if (checkpoint != null && resumed != null && journalled < checkpoint.covers()) {
            table.applyCovered(entry, resumed);
        } else {
            table.apply(entry);
        }
        journalled++;
    }

    /**
     * Gives the room, with nobody connected.
     *
     * @param suspended whether it has been waiting for the operator, in which case its current turn begins again
     */
    public Room room(String code, Patience patience, RoomNotes notes, boolean suspended, long now) {
        if (checkpoint != null && table.status() == RoomStatus.PLAYING) {
            table.tickToLimit(checkpoint.limit());
        }
        return new Room(code, table, new Room.Stored(journalled, checkpoint, notes, suspended), patience, now);
    }

    public Summary summary() {
        return table.summary();
    }
}
