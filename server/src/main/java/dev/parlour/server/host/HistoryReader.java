package dev.parlour.server.host;

import static java.util.Objects.requireNonNullElse;

import dev.parlour.match.Catalog;
import dev.parlour.match.Rules;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.address.Address;
import dev.parlour.server.limit.FairScheduler;
import dev.parlour.server.limit.WorkQueue;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.HistoryFold;
import dev.parlour.server.store.Database;
import dev.parlour.server.store.StoredRoom;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Answers {@code history} from the store, on the fair scheduler's workers. It needs no loaded room, so it works on any
 * node, costs a room nothing, and cannot show what is not stored.
 */
public final class HistoryReader {
    private static final int DEFAULT_FRAMES = 50;
    private static final int MAX_FRAMES = 200;
    private static final long MAX_MILLIS = 5_000;

    /** Each running job holds a game and a page of its journal in memory. */
    private static final int MAX_RUNNING = 2;

    private static final int MAX_WAITING = 256;

    private final Catalog catalog;
    private final Database database;
    private final WorkQueue queue;
    private final LongSupplier millis;

    /** {@code waited} is told how many milliseconds each request waited for a worker. */
    public HistoryReader(
            Catalog catalog, Database database, FairScheduler scheduler, LongSupplier millis, LongConsumer waited) {
        Refusal full = new Refusal(ErrorCode.UNAVAILABLE, "Many people are looking back just now. Try again shortly.");
        this.catalog = catalog;
        this.database = database;
        this.queue = scheduler.queue(new FairScheduler.QueueConfig(MAX_RUNNING, MAX_WAITING, full, waited));
        this.millis = millis;
    }

    /**
     * Reads a page of the room with this code.
     *
     * @param playerId whose seat's view is wanted, if they have a seat; null for a watcher's
     */
    public CompletableFuture<ServerMessage.History> read(
            Address client, @Nullable String playerId, String code, ClientMessage.History request) {
        Integer from = request.from();
        int size = requireNonNullElse(request.size(), DEFAULT_FRAMES);
        if (from != null && from < 0) {
            return refuse("The field from must be 0 or more.");
        }
        if (size < 1) {
            return refuse("The field size must be 1 or more.");
        }
        return queue.submit(client, () -> page(playerId, code, from, Math.min(size, MAX_FRAMES)));
    }

    private static CompletableFuture<ServerMessage.History> refuse(String why) {
        return CompletableFuture.failedFuture(new Refusal(ErrorCode.BAD_MESSAGE, why));
    }

    private ServerMessage.History page(@Nullable String playerId, String code, @Nullable Integer from, int size) {
        StoredRoom stored = database.readJournal(code).join().orElseThrow(Refusal::noSuchRoom);
        GameTerms terms = stored.opened().terms();
        Rules rules = catalog.find(terms.game(), terms.version())
                .orElseThrow(() -> Refusal.missingRules(terms.game(), terms.version()));
        long deadline = millis.getAsLong() + MAX_MILLIS;
        return new HistoryFold(rules, stored.opened(), playerId, from, size)
                .page(
                        code,
                        reader -> stored.entries().forEachToTheEnd(entry -> {
                            if (millis.getAsLong() > deadline) {
                                throw new Refusal(
                                        ErrorCode.BAD_MESSAGE,
                                        "This game is too long for the server to play through to that point.",
                                        "too_long");
                            }
                            reader.accept(entry);
                        }));
    }
}
