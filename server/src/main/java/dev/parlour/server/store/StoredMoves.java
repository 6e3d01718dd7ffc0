package dev.parlour.server.store;

import dev.parlour.protocol.Replay;
import dev.parlour.server.room.JournalEntry;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The moves of a finished game, without those that were taken back. One page at a time is in memory. Reading a game of
 * more than one page waits for the store, and is not for an event loop or the store's own threads. It is not thread-safe.
 */
final class StoredMoves extends AbstractList<Replay.Turn> {

    /** How to read a page again, and the count of ticks before it. */
    private record PageSource(
            Supplier<CompletableFuture<EntryPage>> read,
            @Nullable Long ticks) {}

    /** A move's place in its page, and the count of ticks before it. */
    private record Position(int line, @Nullable Long ticks) {}

    /** A takeback of so many steps, which follows so many moves of its page. */
    private record Takeback(int after, int steps) {}

    /** A page, with the number of its first move. */
    private record OpenPage(
            int firstMove,
            EntryPage entries,
            List<Position> moves,
            List<Takeback> takebacks,
            @Nullable Long ticks) {}

    private final NavigableMap<Integer, PageSource> byFirstMove = new TreeMap<>();

    /** From each of these moves of the final line on, how many of the stored moves before it were taken back. */
    private final NavigableMap<Integer, Integer> undoneBefore = new TreeMap<>(Map.of(0, 0));

    private OpenPage open;
    private int stored;
    private int undone;
    private @Nullable Long ticks;

    private StoredMoves(EntryPage first) {
        open = open(0, first, null);
    }

    /** Goes through the pages once, to count the moves. The first page is read again by {@code source} when needed. */
    static CompletableFuture<StoredMoves> index(EntryPage first, Supplier<CompletableFuture<EntryPage>> source) {
        return new StoredMoves(first).indexOpenPage(source);
    }

    /** Gives the last count of ticks in the journal, if there is any. */
    @Nullable
    Long ticks() {
        return ticks;
    }

    @Override
    public int size() {
        return stored - undone;
    }

    @Override
    public Replay.Turn get(int number) {
        Objects.checkIndex(number, size());
        int index =
                number + Objects.requireNonNull(undoneBefore.floorEntry(number)).getValue();
        if (index < open.firstMove() || index >= open.firstMove() + open.moves().size()) {
            Map.Entry<Integer, PageSource> page = Objects.requireNonNull(byFirstMove.floorEntry(index));
            open = open(
                    page.getKey(),
                    page.getValue().read().get().join(),
                    page.getValue().ticks());
        }
        Position position = open.moves().get(index - open.firstMove());
        JournalEntry entry = open.entries().get(position.line());
        if (entry instanceof JournalEntry.Applied applied) {
            return new Replay.Turn(Replay.Turn.NO_SEAT, applied.input(), null, applied.ticks());
        }
        JournalEntry.Moved moved = (JournalEntry.Moved) entry;
        return new Replay.Turn(
                moved.seat(),
                moved.move(),
                moved.clock() == null ? null : moved.clock().left(),
                position.ticks());
    }

    private CompletableFuture<StoredMoves> indexOpenPage(Supplier<CompletableFuture<EntryPage>> source) {
        byFirstMove.put(stored, new PageSource(source, ticks));
        for (Takeback takeback : open.takebacks()) {
            undone += takeback.steps();
            int kept = stored + takeback.after() - undone;
            undoneBefore.tailMap(kept).clear();
            undoneBefore.put(kept, undone);
        }
        stored += open.moves().size();
        ticks = open.ticks();
        Supplier<CompletableFuture<EntryPage>> next = open.entries().next();
        if (next == null) {
            return CompletableFuture.completedFuture(this);
        }
        return next.get().thenCompose(page -> {
            open = open(stored, page, ticks);
            return indexOpenPage(next);
        });
    }

    /** Finds a page's moves without parsing them. All its other entries are small. */
    private static OpenPage open(int firstMove, EntryPage page, @Nullable Long ticksBefore) {
        List<Position> moves = new ArrayList<>();
        List<Takeback> takebacks = new ArrayList<>();
        Long ticks = ticksBefore;
        for (int line = 0; line < page.lines().size(); line++) {
            if (EntryCodec.isStep(page.lines().get(line))) {
                moves.add(new Position(line, ticks));
                continue;
            }
            JournalEntry entry = page.get(line);
            if (entry instanceof JournalEntry.Ticked ticked) {
                ticks = ticked.ticks();
            } else if (entry instanceof JournalEntry.TakenBack takeback) {
                takebacks.add(new Takeback(moves.size(), takeback.steps()));
            }
        }
        return new OpenPage(firstMove, page, moves, takebacks, ticks);
    }
}
