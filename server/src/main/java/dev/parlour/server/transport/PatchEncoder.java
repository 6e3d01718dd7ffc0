package dev.parlour.server.transport;

import dev.parlour.protocol.BadJsonException;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.message.UpdateParts;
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

    /** A base is measured again once its patches have come to this much more than its length. */
    private static final int UNMEASURED_BYTES = 4 << 10;

    /**
     * The last update of a room. Writing each one whole only to measure it would cost more than its patch does.
     *
     * @param measured the length of an earlier update
     * @param length that and the patches since, which is at least this update's
     */
    private record Base(UpdateParts update, long measured, long length) {}

    private final OutboundBudget budget;
    private final Set<String> entered = new HashSet<>(2);
    private final Map<String, Base> bases = new HashMap<>(2);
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
        Base base = bases.get(room);
        dropBase(room);
        UpdateParts next;
        try {
            next = update.parts();
        } catch (BadJsonException e) {
            return null; // Another node's text is nested too deeply to be read here, but can still be passed on.
        }
        byte[] patch = base == null ? null : next.patchFrom(base.update());
        if (!next.hasResult() && (base == null || patch == null || !keepUnmeasured(room, base, next, patch.length))) {
            keep(room, new Base(next, update.bytes().length, update.bytes().length));
        }
        return patch;
    }

    void dropBase(String room) {
        Base base = bases.remove(room);
        if (base != null) {
            baseBytes -= base.length();
            budget.releaseBase(base.length());
        }
    }

    private boolean keepUnmeasured(String room, Base before, UpdateParts next, int patchBytes) {
        long length = before.length() + patchBytes;
        return length <= 2 * before.measured() + UNMEASURED_BYTES
                && keep(room, new Base(next, before.measured(), length));
    }

    private boolean keep(String room, Base base) {
        boolean fits = baseBytes + base.length() <= MAX_BASE_BYTES && budget.reserveBase(base.length());
        if (fits) {
            bases.put(room, base);
            baseBytes += base.length();
        }
        return fits;
    }
}
