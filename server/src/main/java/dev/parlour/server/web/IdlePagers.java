package dev.parlour.server.web;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.Optional;
import java.util.function.LongSupplier;

/**
 * The pagers that most recently made a page of a real-time match. The next page goes on from there, so fetching a long
 * match plays it once and not once for each page. A pager is not thread-safe, so it is taken out while it is used.
 */
final class IdlePagers {
    /** Each pager holds a game and a page of its journal. */
    static final int MAX_KEPT = 8;

    /** After this long a pager is not used, so that a game which has been deleted is no longer served. */
    static final long MAX_IDLE_MILLIS = 120_000;

    private record Idle(String room, ReplayPager pager, long since) {}

    private final Deque<Idle> oldestFirst = new ArrayDeque<>();
    private final LongSupplier millis;

    IdlePagers(LongSupplier millis) {
        this.millis = millis;
    }

    /** Takes out the room's pager that has least to play before this frame, if any has not passed it. */
    synchronized Optional<ReplayPager> take(String room, int frame) {
        oldestFirst.removeIf(idle -> millis.getAsLong() - idle.since() > MAX_IDLE_MILLIS);
        Optional<Idle> nearest = oldestFirst.stream()
                .filter(idle -> idle.room().equals(room) && idle.pager().position() <= frame)
                .max(Comparator.comparingInt(idle -> idle.pager().position()));
        nearest.ifPresent(oldestFirst::remove);
        return nearest.map(Idle::pager);
    }

    synchronized void put(String room, ReplayPager pager) {
        if (oldestFirst.size() == MAX_KEPT) {
            oldestFirst.removeFirst();
        }
        oldestFirst.addLast(new Idle(room, pager, millis.getAsLong()));
    }
}
