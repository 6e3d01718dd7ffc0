package dev.parlour.server.room;

import dev.parlour.game.HasTimers;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** When each of a game's own timers runs out. It follows from the journal, since every step there has its time. */
final class GameTimers {
    private final Map<String, Long> due = new LinkedHashMap<>(0);

    /** Starts the timers that are new in this list, and cancels those that are missing from it. */
    void follow(List<HasTimers.Timer> running, long now) {
        due.keySet()
                .removeIf(
                        name -> running.stream().noneMatch(timer -> timer.name().equals(name)));
        running.forEach(
                timer -> due.putIfAbsent(timer.name(), now + timer.length().toMillis()));
    }

    void ranOut(String name) {
        due.remove(name);
    }

    void shift(long by) {
        due.replaceAll((name, at) -> at + by);
    }

    /** Gives the time at which the first runs out. */
    long deadline() {
        return due.isEmpty() ? ForfeitRules.NEVER : Collections.min(due.values());
    }

    /** Names the first to run out, of which there must be one. */
    String first() {
        return Collections.min(due.entrySet(), Map.Entry.comparingByValue()).getKey();
    }
}
