package dev.parlour.server.store;

import dev.parlour.protocol.Codec;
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

    private record Start(
            Listing listing, EntryPage page, Supplier<CompletableFuture<EntryPage>> again, boolean truncated) {}

    private final Database database;
    private final JournalReader reader;

    ReplayReader(Database database) {
        this.database = database;
        this.reader = new JournalReader(database);
    }

    CompletableFuture<Optional<Replay>> read(String room) {
        return database.readPlainly(sql -> sql.texts("SELECT listing FROM game WHERE code = ?", room).stream()
                        .findAny()
                        .map(listing -> start(sql, room, Codec.read(listing, Listing.class))))
                .thenCompose(found -> found.map(start -> replay(start).thenApply(Optional::of))
                        .orElseGet(() -> CompletableFuture.completedFuture(Optional.empty())));
    }

    private Start start(StatementCache sql, String room, Listing listing) {
        Optional<List<String>> record = PublicQueries.finishedText(sql, room);
        if (record.isPresent()) {
            List<String> lines = record.get().stream()
                    .filter(line -> !EntryCodec.isCheckpoint(line))
                    .toList();
            EntryPage page = new EntryPage(0, lines, null);
            return new Start(listing, page, () -> CompletableFuture.completedFuture(page), false);
        }
        int end = Optional.ofNullable(JournalReader.checkpoint(sql, room))
                .map(JournalEntry.Checkpoint::room)
                .map(RoomSnapshot::historyEnd)
                .orElse(Integer.MAX_VALUE);
        return new Start(
                listing,
                reader.page(sql, room, 0, end),
                () -> reader.page(room, 0, end),
                end < JournalReader.length(sql, room));
    }

    private static CompletableFuture<Replay> replay(Start start) {
        Listing listing = start.listing();
        JournalEntry.Opened opened = StoredRoom.opened(start.page());
        boolean truncated = start.truncated();
        return StoredMoves.index(start.page(), start.again())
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
