package dev.parlour.server.simulation;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What happened in one run, and the first rule that was broken. A violation is noted and not thrown, since the server
 * would catch it and blame the game.
 */
final class EventLog {
    private record Line(Object who, Object what) {}

    private final List<Line> lines = new ArrayList<>();
    private final Set<String> eventKinds = new HashSet<>();
    private @Nullable String violation;

    void note(Object who, Object what) {
        if (violation == null) {
            lines.add(new Line(who, what));
        }
    }

    /** Notes a kind of event, by which a test can tell which situations the runs reach. */
    void noteKind(String kind) {
        eventKinds.add(kind);
    }

    Set<String> eventKinds() {
        return eventKinds;
    }

    void require(boolean holds, String rule) {
        if (!holds && violation == null) {
            violation = rule;
        }
    }

    void throwIfBroken() {
        if (violation != null) {
            throw new AssertionError("Broken: " + violation);
        }
    }

    List<String> last(int count) {
        return lines.stream()
                .skip(Math.max(0, lines.size() - count))
                .map(line -> line.who() + " " + line.what())
                .toList();
    }
}
