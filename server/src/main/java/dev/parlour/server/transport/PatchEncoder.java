package dev.parlour.server.transport;

import dev.parlour.protocol.BadJsonException;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.message.UpdateParts;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns one connection's updates into patches. For each room it keeps a base: the last update that was written to the
 * connection. Dropping a base is always safe, since the next update is then sent whole. Every method runs on the
 * connection's event loop.
 */
final class PatchEncoder {
    /** The most that one connection's bases may come to, as text. */
    static final int MAX_BASE_BYTES = 256 << 10;

    /** A base is measured again once its patches have come to this much more than its length. */
    private static final int UNMEASURED_BYTES = 4 << 10;

    /** A room that the connection is in. Writing each update whole only to measure it would cost more than its patch. */
    private static final class Entry {
        UpdateParts.@Nullable Base base;

        /** The length of the last update that was measured. */
        long measured;

        /** That and the patches since, which is at least the base's length, or 0 without a base. */
        long length;
    }

    private final OutboundBudget budget;
    private final Map<String, Entry> rooms = new HashMap<>(2);
    private long baseBytes;

    PatchEncoder(OutboundBudget budget) {
        this.budget = budget;
    }

    void entered(String room) {
        dropBase(rooms.computeIfAbsent(room, first -> new Entry()));
    }

    void left(String room) {
        dropBase(room);
        rooms.remove(room);
    }

    void close() {
        rooms.values().forEach(this::dropBase);
        rooms.clear();
    }

    /** Takes note of an update that is about to be written, and gives the patch to write in its place, if any. */
    byte @Nullable [] encode(String room, OutgoingMessage update) {
        Entry entry = rooms.get(room);
        if (entry == null) {
            return null;
        }
        UpdateParts.Base base = entry.base;
        long length = entry.length;
        dropBase(entry);
        UpdateParts next;
        try {
            next = update.parts();
        } catch (BadJsonException e) {
            return null; // Another node's text is nested too deeply to be read here, but can still be passed on.
        }
        byte[] patch = base == null ? null : next.patchFrom(base);
        if (next.hasResult()) {
            return patch;
        }
        boolean isNear = patch != null && length + patch.length <= 2 * entry.measured + UNMEASURED_BYTES;
        if (patch == null || !isNear || !keep(entry, next, length + patch.length)) {
            entry.measured = update.bytes().length;
            keep(entry, next, entry.measured);
        }
        return patch;
    }

    void dropBase(String room) {
        Entry entry = rooms.get(room);
        if (entry != null) {
            dropBase(entry);
        }
    }

    private void dropBase(Entry entry) {
        baseBytes -= entry.length;
        budget.releaseBase(entry.length);
        entry.base = null;
        entry.length = 0;
    }

    private boolean keep(Entry entry, UpdateParts update, long length) {
        boolean fits = baseBytes + length <= MAX_BASE_BYTES && budget.reserveBase(length);
        if (fits) {
            entry.base = update.asBase();
            entry.length = length;
            baseBytes += length;
        }
        return fits;
    }
}
