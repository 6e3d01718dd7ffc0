package dev.parlour.match;

import dev.parlour.game.HasTimers;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** When each of a game's own timers runs out. It follows from the times of the game's steps. */
public final class GameTimers {
    private final Map<String, Long> due = new LinkedHashMap<>(0);

    /** Starts the timers that are new in this list, and cancels those that are missing from it. */
    public void follow(List<HasTimers.Timer> running, long now) {
        due.keySet()
                .removeIf(
                        name -> running.stream().noneMatch(timer -> timer.name().equals(name)));
        running.forEach(
                timer -> due.putIfAbsent(timer.name(), now + timer.length().toMillis()));
    }

    /** Forgets a timer that has run out, so that it starts again if the game still lists it. */
    public void ranOut(String name) {
        due.remove(name);
    }

    /** Postpones every timer. */
    public void shift(long by) {
        due.replaceAll((name, at) -> at + by);
    }

    /** Gives the time at which the first runs out, or {@link Long#MAX_VALUE} if none runs. */
    public long deadline() {
        return due.isEmpty() ? Long.MAX_VALUE : Collections.min(due.values());
    }

    /** Names the first to run out, of which there must be one. */
    public String first() {
        return Collections.min(due.entrySet(), Map.Entry.comparingByValue()).getKey();
    }
}
