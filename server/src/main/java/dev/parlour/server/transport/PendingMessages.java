package dev.parlour.server.transport;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The messages that wait for a slow reader, in order. An update is whole, so it replaces its room's unasked one. */
final class PendingMessages {
    /** About what keeping a message costs besides its text. */
    private static final int OVERHEAD = 128;

    private static final class Letter {
        final byte[] text;
        final @Nullable String updateOf;

        Letter(byte[] text, @Nullable String updateOf) {
            this.text = text;
            this.updateOf = updateOf;
        }
    }

    private final Set<Letter> letters = new LinkedHashSet<>();
    private final Map<String, Letter> skippable = new HashMap<>();
    private long bytes;

    /**
     * Puts a message last.
     *
     * @param updateOf its room, if it is an update
     * @param answer whether a request waits for it, in which case it is never skipped
     */
    void add(byte[] text, @Nullable String updateOf, boolean answer) {
        Letter letter = new Letter(text, updateOf);
        if (updateOf != null) {
            Letter stale = answer ? skippable.remove(updateOf) : skippable.put(updateOf, letter);
            if (stale != null) {
                remove(stale);
            }
        }
        letters.add(letter);
        bytes += text.length + OVERHEAD;
    }

    byte[] take() {
        Letter first = letters.iterator().next();
        remove(first);
        if (first.updateOf != null) {
            skippable.remove(first.updateOf, first);
        }
        return first.text;
    }

    boolean isEmpty() {
        return letters.isEmpty();
    }

    long bytes() {
        return bytes;
    }

    private void remove(Letter letter) {
        letters.remove(letter);
        bytes -= letter.text.length + OVERHEAD;
    }
}
