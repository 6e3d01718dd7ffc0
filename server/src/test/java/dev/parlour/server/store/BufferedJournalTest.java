package dev.parlour.server.store;

import static dev.parlour.server.store.StoreUnderTest.OPENED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.server.room.Commit;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.RoomSummary;
import dev.parlour.server.testing.Journals;
import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.time.Uptime;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each room reads back all its confirmed entries, through any mixture of moves, loads, failures and crashes. */
class BufferedJournalTest {
    private static final int ROOMS = 12;
    private static final Duration SOON = Duration.ofMinutes(1);

    private final ManualTime time = new ManualTime();
    private final Map<String, List<JournalEntry>> confirmed = new HashMap<>();
    private Database database;
    private Path folder;

    @TempDir
    private Path scratch;

    @BeforeEach
    void start() throws IOException {
        open(Files.createTempDirectory(scratch, "data"));
    }

    @AfterEach
    void close() {
        database.close();
    }

    private void open(Path data) {
        folder = data;
        database = Database.open(SqlEngine.inFolder(folder), new Uptime(time));
    }

    /** Gives a copy of the folder as a kill would leave it, and closes the database. */
    private Path crash() throws IOException {
        Path copy = Files.createTempDirectory(scratch, "data");
        // Files are deleted, and the database is written, only on the writer's thread.
        database.write(sql -> {
                    files(".*\\.(db|db-wal|log)").forEach(file -> copy(file, copy));
                    return copy;
                })
                .join();
        database.close();
        return copy;
    }

    private static void copy(Path file, Path toFolder) {
        try {
            Files.copy(file, toFolder.resolve(file.getFileName()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<Path> files(String pattern) {
        return Stream.of(folder.toFile().list())
                .filter(name -> name.matches(pattern))
                .map(folder::resolve)
                .toList();
    }

    private CompletableFuture<?> append(Commit commit) {
        return database.journal().append(commit, Runnable::run);
    }

    private static RoomSummary summary(RoomStatus status) {
        return new RoomSummary(OPENED, status, status == RoomStatus.PLAYING, List.of(), 0, null, null, null);
    }

    private void createRoom(String room) {
        append(new Commit(room, 0, List.of(OPENED), null, summary(RoomStatus.PLAYING)))
                .join();
        confirmed.put(room, new ArrayList<>(List.of(OPENED)));
    }

    private CompletableFuture<?> move(String room, int size) {
        List<JournalEntry> entries = confirmed.get(room);
        JournalEntry moved = new JournalEntry.Moved(
                entries.size(), 0, Payload.of(Map.of("text", "a\tb\n\0\u2028".repeat(size))), null);
        entries.add(moved);
        return append(new Commit(room, entries.size() - 1, List.of(moved), null, null));
    }

    private void assertReadsBack(String room) {
        assertThat(Journals.entries(database.journal(), room)).isEqualTo(confirmed.get(room));
    }

    @Test
    void everyRoomReadsBackWholeThroughLoadsFailedBatchesAndCrashes() throws IOException {
        Random random = new Random(1);
        IntStream.range(0, ROOMS).forEach(room -> createRoom("R" + room));

        for (int round = 0; round < 120; round++) {
            List<CompletableFuture<?>> moves = new ArrayList<>();
            confirmed.keySet().stream()
                    .filter(room -> random.nextInt(3) > 0)
                    .forEach(room -> moves.add(move(room, random.nextInt(1_000))));
            if (round % 50 == 20) {
                assertThat(database.execute("INSERT INTO token VALUES (NULL, NULL)"))
                        .failsWithin(SOON);
            }
            moves.forEach(CompletableFuture::join);
            if (round % 40 == 39) {
                open(crash());
            }
            if (round % 10 == 0) {
                assertReadsBack("R" + random.nextInt(ROOMS));
            }
        }

        confirmed.keySet().forEach(this::assertReadsBack);
    }

    @Test
    void aFullFileIsDeletedOnceEvenAQuietRoomHasBeenFlushed() throws IOException {
        createRoom("QUIET");
        createRoom("BUSY");
        move("QUIET", 1).join();

        while (!Files.exists(folder.resolve("moves-2.log"))) {
            move("BUSY", 1_000).join();
        }
        await().until(() -> !Files.exists(folder.resolve("moves-1.log")));
        open(crash());

        confirmed.keySet().forEach(this::assertReadsBack);
    }

    @Test
    void aCleanStopLeavesEverythingInTheDatabaseAndNoLog() {
        createRoom("R");
        move("R", 1).join();
        assertThat(files("moves.*")).hasSize(1);

        database.close();

        assertThat(files("moves.*")).isEmpty();
        open(folder);
        assertReadsBack("R");
    }

    @Test
    void aBackupHasTheMovesThatWereOnlyInTheLog() throws IOException {
        createRoom("R");
        move("R", 1).join();
        Path restored = Files.createDirectory(scratch.resolve("restored"));

        database.backUp(Files.createFile(restored.resolve("parlour.db")));
        database.close();

        open(restored);
        assertReadsBack("R");
    }

    @Test
    void theCountOfTicksSurvivesACrashAndAnOlderOneInTheLogDoesNotLowerIt() throws IOException {
        createRoom("LOGGED");
        createRoom("STORED");
        append(new Commit("LOGGED", 1, List.of(), null, null, 7L)).join();
        append(new Commit("STORED", 1, List.of(), null, null, 7L)).join();
        append(new Commit("STORED", 1, List.of(), null, summary(RoomStatus.PLAYING), 9L))
                .join();

        open(crash());

        assertThat(Stream.of("LOGGED", "STORED"))
                .extracting(room ->
                        database.journal().load(room).join().orElseThrow().ticks())
                .containsExactly(7L, 9L);
    }

    @Test
    void theLogDoesNotBringBackARoomThatHasEnded() throws IOException {
        createRoom("R");
        move("R", 1).join();
        append(new Commit("R", 2, List.of(new JournalEntry.Ended(0, null, "aborted")), null, summary(RoomStatus.OVER)))
                .join();

        open(crash());

        assertThat(database.read(sql -> sql.texts("SELECT room FROM journal")).join())
                .isEmpty();
    }

    @Test
    void aDamagedLineSetsAsideOnlyItsOwnRoom() throws IOException {
        createRoom("BAD");
        createRoom("GOOD");
        for (int round = 0; round < 2; round++) {
            move("BAD", 1).join();
            move("GOOD", 1).join();
        }
        Path crashed = crash();
        Path log = crashed.resolve("moves-1.log");
        Files.writeString(log, Files.readString(log).replaceFirst("moved", "mowed"));

        open(crashed);

        assertReadsBack("GOOD");
        assertThat(database.journal().load("BAD"))
                .failsWithin(SOON)
                .withThrowableThat()
                .withMessageContaining("entry 1 is missing");
    }

    @Test
    void aLogThatTakesNoWriteIsAnOutageUntilItDoes() throws IOException {
        createRoom("R");
        Path obstacle = Files.createDirectory(folder.resolve("moves-1.log"));

        assertThat(move("R", 1)).failsWithin(SOON);
        assertThat(database.isUp()).isFalse();
        Files.delete(obstacle);

        await().until(database::isUp);
        assertReadsBack("R"); // A commit that has failed may have been stored all the same.
        move("R", 1).join();
        open(crash());
        assertReadsBack("R");
    }

    @Test
    void aCommitOutOfOrderIsRefusedAndChangesNothing() {
        createRoom("R");
        move("R", 1).join();

        assertThat(append(new Commit("R", 1, List.of(new JournalEntry.Stood(0)), null, null)))
                .failsWithin(SOON);

        assertReadsBack("R");
    }
}
