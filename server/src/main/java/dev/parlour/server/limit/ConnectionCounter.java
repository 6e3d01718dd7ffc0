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
    private static final int FEWEST_STRANGERS = 512;

    private final int capacity;
    private final Set<ConnectionLimits> strangers = new LinkedHashSet<>();
    private final Set<ConnectionLimits> players = new HashSet<>();

    ConnectionCounter(int capacity) {
        this.capacity = capacity;
    }

    /** Lets a stranger in, and gives the one who must go for it, if any. */
    synchronized Optional<ConnectionLimits> arrive(ConnectionLimits connectionLimits) {
        strangers.add(connectionLimits);
        if (strangers.size() <= Math.max(capacity, FEWEST_STRANGERS)) {
            return Optional.empty();
        }
        ConnectionLimits oldest = strangers.iterator().next();
        strangers.remove(oldest);
        return Optional.of(oldest);
    }

    synchronized boolean isFull() {
        return players.size() >= capacity;
    }

    /** Makes a stranger a player. Those who return may go a quarter past capacity, so that their games go on. */
    synchronized boolean admit(ConnectionLimits connectionLimits, boolean returning) {
        if (players.size() >= (returning ? capacity + capacity / 4 + 1 : capacity)) {
            return false;
        }
        if (strangers.remove(connectionLimits)) {
            players.add(connectionLimits);
        }
        return true;
    }

    synchronized void leave(ConnectionLimits connectionLimits) {
        strangers.remove(connectionLimits);
        players.remove(connectionLimits);
    }
}
