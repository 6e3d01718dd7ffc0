package dev.parlour.server.store;

import dev.parlour.protocol.BadJsonException;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.RoomNotes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The stored data from which a room is rebuilt.
 *
 * @param suspended whether the last attempt to run it failed
 * @param entries begin with the first that the checkpoint does not replace
 * @param ticks the count that its ticks had reached, if a run of them follows the last entry
 */
public record StoredRoom(
        JournalEntry.Opened opened,
        JournalEntry.@Nullable Checkpoint checkpoint,
        boolean suspended,
        EntryPage entries,
        RoomNotes notes,
        long ticks) {

    public StoredRoom with(RoomNotes kept, long tickCount) {
        return new StoredRoom(opened, checkpoint, suspended, entries, kept, tickCount);
    }

    /** Reads a journal that is kept in one piece, where the checkpoint is a line among the entries. */
    public static StoredRoom of(List<String> record) {
        List<String> lines = new ArrayList<>(record.size());
        JournalEntry.Checkpoint checkpoint = null;
        for (String line : record) {
            if (EntryCodec.isCheckpoint(line)) {
                checkpoint = checkpoint(line);
            } else {
                lines.add(line);
            }
        }
        EntryPage all = new EntryPage(0, lines, null);
        return new StoredRoom(
                opened(all),
                checkpoint,
                false,
                all.from(JournalEntry.Checkpoint.firstNeeded(checkpoint)),
                RoomNotes.NONE,
                0);
    }

    static JournalEntry.Opened opened(EntryPage start) {
        if (!start.lines().isEmpty() && start.get(0) instanceof JournalEntry.Opened opened) {
            return opened;
        }
        throw new DamagedJournalException("the first entry does not open a room");
    }

    static JournalEntry.Checkpoint checkpoint(String line) {
        try {
            if (EntryCodec.read(line) instanceof JournalEntry.Checkpoint checkpoint) {
                return checkpoint;
            }
        } catch (BadJsonException e) {
            throw new DamagedJournalException("the checkpoint is unreadable: " + e.getMessage());
        }
        throw new DamagedJournalException("another entry stands in the checkpoint's place");
    }
}
