package dev.parlour.server.web;

import dev.parlour.match.BadReplayException;
import dev.parlour.match.GameCatalog;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Replay;
import dev.parlour.server.address.Address;
import dev.parlour.server.limit.FairScheduler;
import dev.parlour.server.limit.WorkQueue;
import dev.parlour.server.message.Refusal;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Plays finished games through again, in turns of the fair scheduler, for clients that have no rules of their own. */
public final class ReplayFrames {
    static final int MAX_WAITING = 16;

    /** Each showing holds a game and a page of its record in memory. */
    private static final int MAX_RUNNING = 2;

    private final GameCatalog catalog;
    private final WorkQueue queue;
    private final LongSupplier millis;

    /** Makes a projector. {@code waited} hears how many milliseconds each request waited for its turn. */
    public ReplayFrames(GameCatalog catalog, FairScheduler scheduler, LongSupplier millis, LongConsumer waited) {
        Refusal full =
                new Refusal(ErrorCode.UNAVAILABLE, "Many replays are being watched just now. Try again shortly.");
        this.catalog = catalog;
        this.queue = scheduler.queue(new FairScheduler.QueueConfig(MAX_RUNNING, MAX_WAITING, full, waited));
        this.millis = millis;
    }

    /** Gives the queue for work on replays. */
    WorkQueue queue() {
        return queue;
    }

    /** The record is fetched only when its turn comes, so that those who wait hold no memory. */
    CompletableFuture<WebResponse> frames(
            Address client, Supplier<CompletableFuture<Optional<Replay>>> record, int from) {
        return queue.submit(
                client,
                () -> record.get()
                        .join()
                        .map(replay -> page(replay, from))
                        .orElseGet(() -> WebResponse.notFound(HttpRoutes.NO_REPLAY)));
    }

    private WebResponse page(Replay replay, int from) {
        try {
            return WebResponse.json(new ReplayPager(replay, catalog, millis).page(from));
        } catch (ReplayPager.TooLongException e) {
            return WebResponse.problem(
                    422, "too_long", "This game is too long for the server to play through to that point.");
        } catch (BadReplayException e) {
            return WebResponse.problem(422, "unplayable", "This game cannot be played through. " + e.getMessage());
        }
    }
}
