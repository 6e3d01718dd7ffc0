package dev.parlour.server.room;

import dev.parlour.protocol.RoomStatus;
import org.jspecify.annotations.Nullable;

/**
 * Decides when the room of a game with snapshots writes a checkpoint, so that loading it never has much to fold. Each
 * checkpoint also says whether the history has reached its cap, past which the store drops the entries it covers.
 */
final class CheckpointPolicy {
    /** The most history that a room with checkpoints keeps, and the most that a seat of any other room may add. */
    static final int HISTORY_MIB = 16;

    static final long HISTORY_BYTES = (long) HISTORY_MIB << 20;

    private static final int ENTRIES_APART = 100;
    private static final int BYTES_APART = 64 << 10;
    private static final int SECONDS_APART = 5;

    private final RoomState state;
    private int covered;
    private long bytesCovered;
    private long ticksCovered;
    private @Nullable Integer historyEnd;

    /** Set while the stored checkpoint lacks the room's own state, as those of schema 6 do. */
    private boolean incomplete;

    CheckpointPolicy(RoomState state, JournalEntry.@Nullable Checkpoint stored) {
        this.state = state;
        RoomSnapshot room = stored == null ? null : stored.room();
        ticksCovered = stored == null ? 0 : stored.snapshot().ticks();
        historyEnd = room == null ? null : room.historyEnd();
        incomplete = stored != null && room == null && state.status() != RoomStatus.OVER;
    }

    /** Gives the checkpoint to commit with a command's entries, if one is due. */
    JournalEntry.@Nullable Checkpoint next(int journalled, boolean heavy, RoomEffects out) {
        if (!state.rules().ticks() || !state.started()) {
            return null;
        }
        int covers = journalled + out.entries.size();
        long moveBytes = state.seats().all().stream()
                .mapToLong(seat -> seat.moves.bytes())
                .sum();
        long bytes = moveBytes + state.systemInputBytes() + (long) covers * MoveTotals.BYTES_PER_ENTRY;
        boolean tickedLong = out.idleTicks != null
                && state.ticks() - ticksCovered
                        > (long) SECONDS_APART * state.match().ticksPerSecond();
        boolean worthIt = heavy
                || state.status() == RoomStatus.OVER
                || covers - covered >= ENTRIES_APART
                || bytes - bytesCovered >= BYTES_APART;
        if (!tickedLong && !incomplete && !(worthIt && !out.entries.isEmpty())) {
            return null;
        }
        covered = covers;
        bytesCovered = bytes;
        ticksCovered = state.ticks();
        incomplete = false;
        if (historyEnd == null && bytes >= HISTORY_BYTES) {
            historyEnd = covers;
        }
        return new JournalEntry.Checkpoint(covers, state.match().snapshot(), state.ticks(), state.snapshot(historyEnd));
    }
}
