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

/**
 * The journal of a cluster's node. Loading a room makes this node its holder, and a commit stands only if, under a lock
 * on both rows, this node still holds the room and is not expelled. So whatever a paused or cut-off node believes, it
 * cannot add to a room that has moved.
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
    public CompletableFuture<List<JournalEntry>> append(Commit commit) {
        return database.transact(transaction -> {
            RoomSummary summary = commit.summary();
            if (summary != null && summary.status() == RoomStatus.OVER) {
                requireHeld(transaction, Set.of(commit.room())); // Now, as its row is about to go.
            } else {
                transaction.addListener(this);
                unchecked.add(commit.room());
            }
            return store(transaction, List.of(), commit);
        });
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
                .thenCompose(
                        claimed -> claimed ? super.load(room) : CompletableFuture.failedFuture(Refusal.unavailable()));
    }

    /** Takes over every room, for a server that follows a cluster. */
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
    public void afterCompletion(boolean succeeded) {
        unchecked.clear();
    }

    private void requireHeld(WriteTransaction transaction, Set<String> rooms) {
        List<String> held = transaction.sql().texts(HELD, rooms.toArray(String[]::new), database.node());
        if (held.size() != rooms.size()) {
            throw new IllegalStateException("This node no longer holds room " + String.join(" or ", rooms));
        }
    }

    /** The room's clock goes on from its last holder's last reading, so the time between is charged to nobody. */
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
