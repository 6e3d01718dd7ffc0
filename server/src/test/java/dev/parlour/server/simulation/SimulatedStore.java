package dev.parlour.server.simulation;

import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.server.room.Commit;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.RoomNotes;
import dev.parlour.server.room.RoomSummary;
import dev.parlour.server.store.StoredRoom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The data that survives a crash: each room's entries as JSON, under the constraints that the SQL schema has. */
final class SimulatedStore {
    private static final class Stored {
        final List<String> lines = new ArrayList<>();

        @Nullable
        String checkpoint;

        long ticks;
        boolean finished;
    }

    private final Map<String, Stored> rooms = new LinkedHashMap<>();
    private final InvariantChecker checker;
    private final EventLog eventLog;

    SimulatedStore(InvariantChecker checker, EventLog eventLog) {
        this.checker = checker;
        this.eventLog = eventLog;
    }

    List<JournalEntry> write(Commit commit) {
        Stored room = rooms.computeIfAbsent(commit.room(), code -> new Stored());
        eventLog.require(!room.finished, "a game is finished once, and takes nothing after that");
        eventLog.require(commit.from() == room.lines.size(), "a journal has no gap and no fork");
        ReferenceRoom reference = room.lines.isEmpty() ? null : checker.rooms().get(commit.room());
        List<String> steerers = reference == null ? List.of() : reference.steerers();
        long ticksBefore = reference == null ? 0 : reference.ticks();
        commit.entries().forEach(entry -> room.lines.add(store(commit, entry)));
        if (commit.checkpoint() != null) {
            room.checkpoint = store(commit, commit.checkpoint());
        }
        if (commit.ticks() != null) {
            room.ticks = commit.ticks();
            checker.ticksStored(commit.room(), room.ticks);
        }
        if (reference != null && reference.ticks() > ticksBefore) {
            checker.steering().ticked(commit.room(), steerers);
        }
        RoomSummary summary = commit.summary();
        if (summary == null || summary.status() != RoomStatus.OVER) {
            return List.of();
        }
        room.finished = true;
        if (!summary.started()) {
            rooms.remove(commit.room());
        }
        if (!summary.changesRatings()) {
            return List.of();
        }
        eventLog.noteKind("rated");
        JournalEntry rated = new JournalEntry.Rated(
                Collections.nCopies(summary.seats().size(), new JournalEntry.Rerating(1501, 1, null)));
        room.lines.add(store(commit, rated));
        return List.of(rated);
    }

    Optional<StoredRoom> read(String code) {
        return Optional.ofNullable(rooms.get(code))
                .map(room -> StoredRoom.of(Stream.concat(room.lines.stream(), Stream.ofNullable(room.checkpoint))
                                .toList())
                        .with(RoomNotes.NONE, room.ticks));
    }

    List<String> unfinished() {
        return rooms.keySet().stream().filter(code -> !rooms.get(code).finished).toList();
    }

    private String store(Commit commit, JournalEntry entry) {
        String line = Payload.ofKind(entry).toString();
        checker.stored(commit.room(), parse(line));
        return line;
    }

    private static JournalEntry parse(String line) {
        return Payload.parse(line).asOneOf(JournalEntry.class);
    }
}
