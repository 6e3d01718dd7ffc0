package dev.parlour.server.simulation;

import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.server.room.Commit;
import dev.parlour.server.room.Entry;
import dev.parlour.server.room.Summary;
import dev.parlour.server.store.StoredRoom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What outlasts a crash: each room's entries as JSON, under the constraints that the SQL schema has. */
final class Disk {
    private static final class Stored {
        final List<String> lines = new ArrayList<>();

        @Nullable
        String checkpoint;

        boolean finished;
    }

    private final Map<String, Stored> rooms = new LinkedHashMap<>();
    private final Inspector inspector;
    private final Chronicle chronicle;

    Disk(Inspector inspector, Chronicle chronicle) {
        this.inspector = inspector;
        this.chronicle = chronicle;
    }

    List<Entry> write(Commit commit) {
        Stored room = rooms.computeIfAbsent(commit.room(), code -> new Stored());
        chronicle.require(!room.finished, "a game is finished once, and takes nothing after that");
        chronicle.require(commit.from() == room.lines.size(), "a journal has no gap and no fork");
        commit.entries().forEach(entry -> room.lines.add(store(commit, entry)));
        if (commit.checkpoint() != null) {
            room.checkpoint = store(commit, commit.checkpoint());
        }
        Summary summary = commit.summary();
        if (summary == null || summary.status() != RoomStatus.OVER) {
            return List.of();
        }
        room.finished = true;
        if (!summary.started()) {
            rooms.remove(commit.room());
        }
        if (!summary.counts()) {
            return List.of();
        }
        chronicle.saw("rated");
        Entry rated = new Entry.Rated(Collections.nCopies(summary.seats().size(), new Entry.Rerating(1501, 1, null)));
        room.lines.add(store(commit, rated));
        return List.of(rated);
    }

    Optional<StoredRoom> read(String code) {
        return Optional.ofNullable(rooms.get(code))
                .map(room -> StoredRoom.of(Stream.concat(room.lines.stream(), Stream.ofNullable(room.checkpoint))
                        .toList()));
    }

    List<String> unfinished() {
        return rooms.keySet().stream().filter(code -> !rooms.get(code).finished).toList();
    }

    private String store(Commit commit, Entry entry) {
        String line = Payload.ofKind(entry).toString();
        inspector.stored(commit.room(), parse(line));
        return line;
    }

    private static Entry parse(String line) {
        return Payload.parse(line).asOneOf(Entry.class);
    }
}
