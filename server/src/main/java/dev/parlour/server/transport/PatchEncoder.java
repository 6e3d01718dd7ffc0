package dev.parlour.server.transport;

import dev.parlour.protocol.BadJsonException;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.message.UpdateTree;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns one connection's updates into patches. For each room it keeps a base: the last update that was written to the
 * connection. Dropping a base is always safe, since the next update is then sent whole. Every method runs on the
 * connection's event loop.
 */
final class PatchEncoder {
    /** The most that one connection's bases may come to, as text. */
    static final int MAX_BASE_BYTES = 256 << 10;

    private final OutboundBudget budget;
    private final Set<String> entered = new HashSet<>(2);
    private final Map<String, UpdateTree> bases = new HashMap<>(2);
    private long baseBytes;

    PatchEncoder(OutboundBudget budget) {
        this.budget = budget;
    }

    void entered(String room) {
        entered.add(room);
        dropBase(room);
    }

    void left(String room) {
        entered.remove(room);
        dropBase(room);
    }

    void close() {
        Set.copyOf(entered).forEach(this::left);
    }

    /** Takes note of an update that is about to be written, and gives the patch to write in its place, if any. */
    byte @Nullable [] encode(String room, OutgoingMessage update) {
        if (!entered.contains(room)) {
            return null;
        }
        UpdateTree base = dropBase(room);
        UpdateTree next;
        try {
            next = update.tree();
        } catch (BadJsonException e) {
            return null; // Another node's text is nested too deeply to be read here, but can still be passed on.
        }
        byte[] patch = base == null ? null : next.patchFrom(base);
        if (!next.hasResult() && baseBytes + next.length() <= MAX_BASE_BYTES && budget.reserveBase(next.length())) {
            bases.put(room, next);
            baseBytes += next.length();
        }
        return patch;
    }

    @Nullable
    UpdateTree dropBase(String room) {
        UpdateTree base = bases.remove(room);
        if (base != null) {
            baseBytes -= base.length();
            budget.releaseBase(base.length());
        }
        return base;
    }
}
