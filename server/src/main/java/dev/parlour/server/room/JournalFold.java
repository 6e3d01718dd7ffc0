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
    private final RoomState state;
    private final JournalEntry.@Nullable Checkpoint checkpoint;
    private final @Nullable Match resumed;
    private int journalled;

    /** Begins a fold, which next needs the entry that {@link JournalEntry.Checkpoint#firstNeeded} numbers. */
    public JournalFold(Rules rules, JournalEntry.Opened opened, JournalEntry.@Nullable Checkpoint checkpoint) {
        this.checkpoint = checkpoint;
        state = new RoomState(rules, opened);
        journalled = JournalEntry.Checkpoint.firstNeeded(checkpoint);
        if (checkpoint == null) {
            resumed = null;
            return;
        }
        int seats = checkpoint.room() == null
                ? state.seats().size()
                : checkpoint.room().seats().size();
        resumed = rules.resume(checkpoint.snapshot(), opened.terms().options(), seats, opened.seed());
        if (checkpoint.room() != null) {
            state.restore(checkpoint.room(), resumed);
        }
    }

    public void add(JournalEntry entry) {
        if (checkpoint != null && resumed != null && journalled < checkpoint.covers()) {
            state.applyCovered(entry, resumed);
        } else {
            state.apply(entry);
        }
        journalled++;
    }

    /** Runs the last run of ticks, which has no entry. It follows all the entries. */
    public void tickTo(long stored) {
        if (state.status() == RoomStatus.PLAYING) {
            state.tickTo(Math.max(stored, checkpoint == null ? 0 : checkpoint.limit()));
        }
    }

    /**
     * Gives the room, with nobody connected.
     *
     * @param suspended whether it has been waiting for the operator, in which case its current turn begins again
     */
    public Room room(String code, Timeouts timeouts, RoomNotes notes, boolean suspended, long now) {
        return new Room(code, state, new Room.Stored(journalled, checkpoint, notes, suspended), timeouts, now);
    }

    public RoomSummary summary() {
        return state.summary();
    }
}
