package dev.parlour.server.web;

import dev.parlour.match.BadReplayException;
import dev.parlour.match.Catalog;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Replay;
import dev.parlour.server.room.Refusal;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Plays finished games through again on a pool, for clients that have no rules of their own. */
public final class Projector {
    static final int MOST_WAITING = 16;

    private final Catalog catalog;
    private final Executor pool;
    private final LongSupplier millis;
    private final Semaphore places = new Semaphore(MOST_WAITING);

    public Projector(Catalog catalog, Executor pool, LongSupplier millis) {
        this.catalog = catalog;
        this.pool = pool;
        this.millis = millis;
    }

    /** The record is fetched only when its turn comes, so that those who wait hold no memory. */
    CompletableFuture<Reply> frames(Supplier<CompletableFuture<Optional<Replay>>> record, int from) {
        if (!places.tryAcquire()) {
            return CompletableFuture.failedFuture(
                    new Refusal(ErrorCode.UNAVAILABLE, "Many replays are being watched just now. Try again shortly."));
        }
        return CompletableFuture.supplyAsync(
                        () -> record.get()
                                .join()
                                .map(replay -> show(replay, from))
                                .orElseGet(() -> Reply.notFound(Routes.NO_REPLAY)),
                        pool)
                .whenComplete((reply, failure) -> places.release());
    }

    private Reply show(Replay replay, int from) {
        try {
            return Reply.json(new Showing(replay, catalog, millis).page(from));
        } catch (Showing.TooLongException e) {
            return Reply.problem(
                    422, "too_long", "This game is too long for the server to play through to that point.");
        } catch (BadReplayException e) {
            return Reply.problem(422, "unplayable", "This game cannot be played through. " + e.getMessage());
        }
    }
}
