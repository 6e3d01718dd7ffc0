package dev.parlour.server.store;

import dev.parlour.protocol.Listing;
import dev.parlour.protocol.Replay;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.RoomSnapshot;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Makes a finished game's replay from its journal. */
final class ReplayReader {

    private final Database database;
    private final JournalReader reader;

    ReplayReader(Database database) {
        this.database = database;
        this.reader = new JournalReader(database);
    }

    CompletableFuture<Optional<Replay>> read(String room) {
        return database.read(sql -> sql.first("SELECT listing FROM game WHERE code = ?", PublicQueries::listing, room)
                        .map(listing -> replay(sql, room, listing).thenApply(Optional::of)))
                .thenCompose(found -> found.orElseGet(() -> CompletableFuture.completedFuture(Optional.empty())));
    }

    private CompletableFuture<Replay> replay(Sql sql, String room, Listing listing) {
        Optional<List<String>> record = PublicQueries.finishedText(sql, room);
        if (record.isPresent()) {
            List<String> lines = record.get().stream()
                    .filter(line -> !EntryCodec.isCheckpoint(line))
                    .toList();
            EntryPage page = new EntryPage(0, lines, null);
            return replay(listing, page, () -> CompletableFuture.completedFuture(page), false);
        }
        int end = Optional.ofNullable(JournalReader.checkpoint(sql, room))
                .map(JournalEntry.Checkpoint::room)
                .map(RoomSnapshot::historyEnd)
                .orElse(Integer.MAX_VALUE);
        return replay(
                listing,
                reader.page(sql, room, 0, end),
                () -> reader.page(room, 0, end),
                end < JournalReader.length(sql, room));
    }

    private static CompletableFuture<Replay> replay(
            Listing listing, EntryPage first, Supplier<CompletableFuture<EntryPage>> readAgain, boolean truncated) {
        JournalEntry.Opened opened = StoredRoom.opened(first);
        return StoredMoves.index(first, readAgain)
                .thenApply(moves -> new Replay(
                        Replay.FORMAT,
                        listing.room(),
                        listing.game(),
                        opened.terms().version(),
                        listing.options(),
                        listing.clock(),
                        listing.rated(),
                        listing.date(),
                        listing.players(),
                        opened.seed().commitment(),
                        opened.seed().hex(),
                        moves,
                        moves.ticks(),
                        Objects.requireNonNull(listing.result()),
                        truncated ? true : null));
    }
}
