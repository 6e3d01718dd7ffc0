package dev.parlour.server.limit;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/**
 * Counts all connections. Anonymous ones, which have not said hello, have a cap of their own at which the oldest is
 * evicted, so that silent connections cannot keep players out.
 */
final class ConnectionCounter {
    private static final int MIN_ANONYMOUS_CAPACITY = 512;

    private final int capacity;
    private final Set<ConnectionLimits> anonymous = new LinkedHashSet<>();
    private final Set<ConnectionLimits> players = new HashSet<>();

    ConnectionCounter(int capacity) {
        this.capacity = capacity;
    }

    /** Adds an anonymous connection, and returns the one that is evicted to make room, if any. */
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

    /** Counts a connection as a player. Returning players may exceed capacity by a quarter, to finish their games. */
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
