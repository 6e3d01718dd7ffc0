package dev.parlour.server.transport;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The messages that wait for a slow reader, in order. A room's update replaces its older unrequested one. */
final class PendingMessages {
    /** About what keeping a message costs besides its text. */
    private static final int OVERHEAD = 128;

    private static final class Entry {
        final byte[] text;
        final @Nullable String updateOf;

        Entry(byte[] text, @Nullable String updateOf) {
            this.text = text;
            this.updateOf = updateOf;
        }
    }

    private final Set<Entry> entries = new LinkedHashSet<>();
    private final Map<String, Entry> skippable = new HashMap<>();
    private long bytes;

    /**
     * Puts a message last.
     *
     * @param updateOf its room, if it is an update
     * @param answer whether a request waits for it, in which case it is never skipped
     */
    void add(byte[] text, @Nullable String updateOf, boolean answer) {
        Entry entry = new Entry(text, updateOf);
        if (updateOf != null) {
            Entry stale = answer ? skippable.remove(updateOf) : skippable.put(updateOf, entry);
            if (stale != null) {
                remove(stale);
            }
        }
        entries.add(entry);
        bytes += text.length + OVERHEAD;
    }

    byte[] take() {
        Entry first = entries.iterator().next();
        remove(first);
        if (first.updateOf != null) {
            skippable.remove(first.updateOf, first);
        }
        return first.text;
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    long bytes() {
        return bytes;
    }

    private void remove(Entry entry) {
        entries.remove(entry);
        bytes -= entry.text.length + OVERHEAD;
    }
}
