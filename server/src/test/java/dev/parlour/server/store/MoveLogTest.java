package dev.parlour.server.store;

import static dev.parlour.server.store.StoreUnderTest.OPENED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.server.room.Commit;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.RoomSummary;
import dev.parlour.server.testing.Journals;
import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.time.Uptime;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each room reads back all its confirmed entries, through any mixture of moves, loads, failures and restarts. */
class MoveLogTest {
    private static final int ROOMS = 12;

    private final ManualTime time = new ManualTime();
    private final Map<String, List<JournalEntry>> confirmed = new HashMap<>();
    private Database database;
    private Journal journal;

    @TempDir
    private Path folder;

    @BeforeEach
    void open() {
        database = Database.open(SqlEngine.inFolder(folder), new Uptime(time));
        journal = database.journal();
    }

    @AfterEach
    void close() {
        database.close();
    }

    private void createRoom(String room) {
        RoomSummary summary = new RoomSummary(OPENED, RoomStatus.PLAYING, true, List.of(), 0, null, null, null);
        journal.append(new Commit(room, 0, List.of(OPENED), null, summary)).join();
        confirmed.put(room, new ArrayList<>(List.of(OPENED)));
    }

    private CompletableFuture<?> move(String room, int size) {
        List<JournalEntry> entries = confirmed.get(room);
        JournalEntry moved =
                new JournalEntry.Moved(entries.size(), 0, Payload.of(Map.of("text", "a b\n\u2028".repeat(size))), null);
        entries.add(moved);
        return journal.append(new Commit(room, entries.size() - 1, List.of(moved), null, null));
    }

    private long logSize() {
        return database.read(sql ->
                        sql.first("SELECT COALESCE(sum(length(entries)), 0) FROM daybook", row -> row.getLong(1)))
                .join()
                .orElseThrow();
    }

    @Test
    void everyRoomReadsBackWholeThroughLoadsFailedBatchesAndRestarts() {
        Random random = new Random(1);
        IntStream.range(0, ROOMS).forEach(room -> createRoom("R" + room));
        for (int round = 0; round < 150; round++) {
            List<CompletableFuture<?>> moves = new ArrayList<>();
            confirmed.keySet().stream()
                    .filter(room -> random.nextInt(3) > 0)
                    .forEach(room -> moves.add(move(room, random.nextInt(4_000))));
            if (round % 70 == 40) {
                assertThat(database.execute("INSERT INTO token VALUES (NULL, NULL)"))
                        .failsWithin(Duration.ofMinutes(1));
            }
            moves.forEach(CompletableFuture::join);
            if (round % 70 == 69) {
                close();
                open();
            }
            if (round % 10 == 0) {
                String room = "R" + random.nextInt(ROOMS);
                assertThat(Journals.entries(journal, room)).isEqualTo(confirmed.get(room));
            }
        }
        confirmed.forEach(
                (room, entries) -> assertThat(Journals.entries(journal, room)).isEqualTo(entries));
    }

    @Test
    void aQuietRoomDoesNotKeepTheTableFromBeingTrimmed() {
        createRoom("QUIET");
        createRoom("BUSY");
        move("QUIET", 1).join();

        for (int count = 0; count < 1_000; count++) {
            move("BUSY", 2_000).join();
        }

        assertThat(logSize()).isLessThan(8_000_000);
        assertThat(Journals.entries(journal, "QUIET")).isEqualTo(confirmed.get("QUIET"));
    }

    @Test
    void aCommitOutOfOrderIsRefusedAndChangesNothing() {
        createRoom("R");
        move("R", 1).join();

        assertThat(journal.append(new Commit("R", 1, List.of(new JournalEntry.Stood(0)), null, null)))
                .failsWithin(Duration.ofMinutes(1));

        assertThat(Journals.entries(journal, "R")).isEqualTo(confirmed.get("R"));
    }
}
