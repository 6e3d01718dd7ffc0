package dev.parlour.server.store;

import dev.parlour.protocol.RoomStatus;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.Commit;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.RoomSummary;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * The journal of a cluster's node, with fencing. Loading a room makes this node its holder, and each commit checks
 * under row locks that the node still holds the room and is not expelled. So a paused or partitioned node cannot write
 * to a room that has moved.
 */
final class FencedJournal extends SqlJournal implements WriteTransaction.Listener {
    private static final String HELD = """
            SELECT code FROM room JOIN uptime ON node = holder
            WHERE code = ANY (?) AND node = ? AND NOT expelled ORDER BY code FOR SHARE""";

    /** The rooms of this transaction's commits, which are checked together. */
    private final Set<String> unchecked = new HashSet<>();

    FencedJournal(Database database) {
        super(database);
    }

    @Override
    public CompletableFuture<List<JournalEntry>> append(Commit commit, Executor loop) {
        return database.transact(
                transaction -> {
                    RoomSummary summary = commit.summary();
                    if (summary != null && summary.status() == RoomStatus.OVER) {
                        requireHeld(transaction, Set.of(commit.room())); // Finishing deletes the row that is checked.
                    } else {
                        transaction.addListener(this);
                        unchecked.add(commit.room());
                    }
                    return store(transaction, commit);
                },
                loop);
    }

    @Override
    public CompletableFuture<Optional<StoredRoom>> load(String room) {
        return database.transact(transaction -> {
                    boolean registered = NodeRegistry.isRegistered(transaction.sql(), database.node());
                    if (registered) {
                        claim(transaction, room);
                    }
                    return registered;
                })
                .thenCompose(claimed -> claimed ? read(room) : CompletableFuture.failedFuture(Refusal.unavailable()));
    }

    /** Takes over every room, for a single server that starts on a database that a cluster has used. */
    CompletableFuture<?> claimAll() {
        return database.transact(transaction -> {
            List<String> rooms = transaction.sql().texts("SELECT code FROM room WHERE holder <> ?", database.node());
            rooms.forEach(room -> claim(transaction, room));
            return rooms;
        });
    }

    @Override
    public void beforeCommit(WriteTransaction transaction) {
        requireHeld(transaction, unchecked);
    }

    @Override
    public void afterCompletion() {
        unchecked.clear();
    }

    private void requireHeld(WriteTransaction transaction, Set<String> rooms) {
        List<String> held = transaction.sql().texts(HELD, rooms.toArray(String[]::new), database.node());
        if (held.size() != rooms.size()) {
            throw new IllegalStateException("This node no longer holds room " + String.join(" or ", rooms));
        }
    }

    /**
     * Makes this node the holder. The room's clock resumes from the last holder's reading, so the gap does not count.
     */
    private void claim(WriteTransaction transaction, String room) {
        Sql sql = transaction.sql();
        for (String holder :
                sql.texts("SELECT holder FROM room WHERE code = ? AND holder <> ? FOR UPDATE", room, database.node())) {
            for (long reading : sql.select("SELECT millis FROM uptime WHERE node = ?", row -> row.getLong(1), holder)) {
                JournalEntry shifted =
                        new JournalEntry.Shifted(database.uptime().millis() - reading);
                transaction.addJournalRow(room, JournalReader.length(sql, room), EntryCodec.write(shifted));
            }
            sql.execute("UPDATE room SET holder = ? WHERE code = ?", database.node(), room);
        }
    }
}
