package dev.parlour.server.limit;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/**
 * Counts connections in all. Those that have not said hello are counted apart and the oldest makes way, so that silent
 * ones keep nobody out.
 */
final class ConnectionCounter {
    private static final int MIN_ANONYMOUS_CAPACITY = 512;

    private final int capacity;
    private final Set<ConnectionLimits> anonymous = new LinkedHashSet<>();
    private final Set<ConnectionLimits> players = new HashSet<>();

    ConnectionCounter(int capacity) {
        this.capacity = capacity;
    }

    /** Lets a stranger in, and gives the one who must go for it, if any. */
    synchronized Optional<ConnectionLimits> add(ConnectionLimits connection) {
        anonymous.add(connection);
        if (anonymous.size() <= Math.max(capacity, MIN_ANONYMOUS_CAPACITY)) {
            return Optional.empty();
        }
        ConnectionLimits oldest = anonymous.iterator().next();
        anonymous.remove(oldest);
        return Optional.of(oldest);
    }

    synchronized boolean isFull() {
        return players.size() >= capacity;
    }

    /** Makes a stranger a player. Those who return may go a quarter past capacity, so that their games go on. */
    synchronized boolean admit(ConnectionLimits connection, boolean returning) {
        if (players.size() >= (returning ? capacity + capacity / 4 + 1 : capacity)) {
            return false;
        }
        if (anonymous.remove(connection)) {
            players.add(connection);
        }
        return true;
    }

    synchronized void remove(ConnectionLimits connection) {
        anonymous.remove(connection);
        players.remove(connection);
    }
}
