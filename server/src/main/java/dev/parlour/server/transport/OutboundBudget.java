package dev.parlour.server.transport;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Caps the unread bytes of one event loop's connections, by dropping the one that has been stalled longest. Each loop
 * has its own budget, so no lock is needed and the memory is free before the next message is written. It also caps
 * the updates that the loop's connections keep as the bases of patches.
 */
final class OutboundBudget {
    private final Map<Outbox, Long> longestStalledFirst = new LinkedHashMap<>();
    private final long budget;
    private long total;
    private long baseBytes;

    OutboundBudget(long budget) {
        this.budget = budget;
    }

    void update(Outbox outbox, long unread) {
        Long before = longestStalledFirst.put(outbox, unread);
        total += unread - (before == null ? 0 : before);
        while (total > budget) {
            Outbox worst = longestStalledFirst.keySet().iterator().next();
            remove(worst);
            worst.drop();
        }
    }

    void remove(Outbox outbox) {
        Long unread = longestStalledFirst.remove(outbox);
        total -= unread == null ? 0 : unread;
    }

    /** Says whether a base of this length may be kept. Bases get less than unread text, since their objects are larger. */
    boolean reserveBase(long length) {
        boolean fits = baseBytes + length <= budget / 2;
        baseBytes += fits ? length : 0;
        return fits;
    }

    void releaseBase(long length) {
        baseBytes -= length;
    }
}
