package dev.parlour.server.store;

import static dev.parlour.server.store.StoreUnderTest.OPENED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.parlour.protocol.RoomStatus;
import dev.parlour.server.room.Commit;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.RoomSummary;
import dev.parlour.server.testing.Journals;
import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.time.Uptime;
import dev.parlour.testing.PostgresProcess;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Two nodes on one database with no Pekko between them, so that only the database's fencing keeps them apart. */
class FencedJournalTest {
    private static final Duration SOON = Duration.ofMinutes(1);
    private static final JournalEntry MOVE = new JournalEntry.Stood(0);

    private final ManualTime time = new ManualTime();
    private final List<Node> nodes = new ArrayList<>();
    private String url;
    private Node old;
    private Node successor;

    private record Node(Database database, Journal journal, NodeRegistry registry) {
        CompletableFuture<?> append(int from, JournalEntry entry, RoomStatus status) {
            RoomSummary summary =
                    status == null ? null : new RoomSummary(OPENED, status, false, List.of(), 0, null, null, null);
            return journal.append(new Commit("ROOM", from, List.of(entry), null, summary), Runnable::run);
        }
    }

    private Node node(String name) {
        Database database = Database.open(SqlEngine.postgres(url, name), new Uptime(time));
        Node node = new Node(database, database.journal(), new NodeRegistry(database));
        nodes.add(node);
        node.registry().register().join();
        return node;
    }

    @BeforeEach
    void createRoom() {
        url = PostgresProcess.shared().newDatabase();
        old = node("old");
        successor = node("successor");
        old.append(0, OPENED, RoomStatus.WAITING).join();
    }

    @AfterEach
    void close() {
        nodes.forEach(node -> node.database().close());
    }

    @Test
    void aRoomThatHasMovedTakesNeitherAMoveNorAnEndFromItsOldNode() {
        int length = Journals.entries(successor.journal(), "ROOM").size();

        assertThat(old.append(length, MOVE, null)).failsWithin(SOON);
        assertThat(old.append(length, new JournalEntry.Ended(0, null, "aborted"), RoomStatus.OVER))
                .failsWithin(SOON);

        assertThat(successor.append(length, MOVE, null)).succeedsWithin(SOON);
        assertThat(Journals.entries(successor.journal(), "ROOM"))
                .hasSize(length + 1)
                .endsWith(MOVE);
    }

    @Test
    void anExpelledNodeCanNeitherCommitNorTakeARoomNorExpelItsExpeller() {
        successor.registry().expelAllBut("successor"::equals).join();
        old.registry().register().join();
        old.registry().expelAllBut("old"::equals).join();

        assertThat(old.append(1, MOVE, null)).failsWithin(SOON);
        assertThat(old.journal().load("ROOM")).failsWithin(SOON);
        assertThat(List.of(
                        old.registry().isRegistered().join(),
                        successor.registry().isRegistered().join()))
                .containsExactly(false, true);
        assertThat(successor.registry().orphanedRooms().join()).containsExactly("ROOM");
    }

    @Test
    void theTimeSinceANodeLastSavedItsClockIsChargedToNoRoom() {
        time.advance(Duration.ofSeconds(5));
        old.database().close();
        time.advance(Duration.ofSeconds(10));

        successor.registry().expelAllBut("successor"::equals).join();

        assertThat(Journals.entries(successor.journal(), "ROOM")).endsWith(new JournalEntry.Shifted(10_000));
    }

    @Test
    void aServerOnItsOwnIsKeptOutOfAClustersDatabaseAndLaterTakesItsRoomsOver() {
        assertThatThrownBy(() -> node(SqlEngine.STANDALONE)).hasMessageStartingWith("Another server is using");
        close();

        Node alone = await().ignoreException(CannotOpenStoreException.class)
                .until(() -> node(SqlEngine.STANDALONE), Objects::nonNull);

        assertThat(Journals.entries(alone.journal(), "ROOM")).endsWith(new JournalEntry.Shifted(-time.date()));
    }
}
