package dev.parlour.server.room;

import dev.parlour.protocol.RoomStatus;
import org.jspecify.annotations.Nullable;

/**
 * Decides when the room of a game with snapshots writes a checkpoint, so that loading it never has much to fold. Each
 * checkpoint also says whether the history has reached its cap, past which the store drops the entries it covers.
 */
final class Checkpoints {
    /** The most history that a room with checkpoints keeps, and the most that a seat of any other room may add. */
    static final int HISTORY_MIB = 16;

    static final long HISTORY_BYTES = (long) HISTORY_MIB << 20;

    private static final int ENTRIES_APART = 100;
    private static final int BYTES_APART = 64 << 10;

    private final Table table;
    private int covered;
    private long bytesCovered;
    private @Nullable Integer historyEnd;

    /** Set while the stored checkpoint lacks the room's own state, as those of schema 6 do. */
    private boolean incomplete;

    Checkpoints(Table table, Entry.@Nullable Checkpoint stored) {
        this.table = table;
        RoomSnapshot room = stored == null ? null : stored.room();
        historyEnd = room == null ? null : room.historyEnd();
        incomplete = stored != null && room == null && table.status() != RoomStatus.OVER;
    }

    /** Gives the checkpoint to commit with a reaction's entries, if one is due. */
    Entry.@Nullable Checkpoint next(int journalled, boolean heavy, Reaction out) {
        if (!table.rules().ticks() || !table.started()) {
            return null;
        }
        int covers = journalled + out.entries.size();
        long bytes = table.moveBytes() + (long) covers * MoveTotals.BYTES_PER_ENTRY;
        boolean worthIt = heavy
                || table.status() == RoomStatus.OVER
                || covers - covered >= ENTRIES_APART
                || bytes - bytesCovered >= BYTES_APART;
        if (!out.checkpointDue && !incomplete && !(worthIt && !out.entries.isEmpty())) {
            return null;
        }
        covered = covers;
        bytesCovered = bytes;
        incomplete = false;
        if (historyEnd == null && bytes >= HISTORY_BYTES) {
            historyEnd = covers;
        }
        return new Entry.Checkpoint(covers, table.match().snapshot(), table.tickLimit(), table.snapshot(historyEnd));
    }
}
