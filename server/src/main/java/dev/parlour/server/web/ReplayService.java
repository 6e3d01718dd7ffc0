package dev.parlour.server.web;

import dev.parlour.match.BadReplayException;
import dev.parlour.match.Catalog;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Replay;
import dev.parlour.server.address.Address;
import dev.parlour.server.limit.FairScheduler;
import dev.parlour.server.limit.Quota;
import dev.parlour.server.limit.WorkQueue;
import dev.parlour.server.message.Refusal;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Does the costly work on replays, on the fair scheduler's workers: rendering frames and streaming downloads. */
public final class ReplayService {
    static final int MAX_WAITING = 16;

    /** Each running job holds a game and a page of its replay in memory. */
    private static final int MAX_RUNNING = 2;

    /** Each download holds a page of the journal and a part of the response, and either may hold the largest move. */
    private final Quota downloads = new Quota(6, 2);

    private final Catalog catalog;
    private final WorkQueue queue;
    private final LongSupplier millis;
    private final IdlePagers idlePagers;

    /** {@code waited} is told how many milliseconds each request waited for a worker. */
    public ReplayService(Catalog catalog, FairScheduler scheduler, LongSupplier millis, LongConsumer waited) {
        Refusal full =
                new Refusal(ErrorCode.UNAVAILABLE, "Many replays are being watched just now. Try again shortly.");
        this.catalog = catalog;
        this.queue = scheduler.queue(new FairScheduler.QueueConfig(MAX_RUNNING, MAX_WAITING, full, waited));
        this.millis = millis;
        idlePagers = new IdlePagers(millis);
    }

    /** Makes a response from a replay. It is fetched only once a worker is free, so waiting requests hold no memory. */
    CompletableFuture<WebResponse> answer(
            Address client,
            Supplier<CompletableFuture<Optional<Replay>>> record,
            Function<Replay, WebResponse> format) {
        return queue.submit(client, () -> record.get().join().map(format).orElseGet(ReplayService::notFound));
    }

    CompletableFuture<WebResponse> frames(
            Address client, String room, Supplier<CompletableFuture<Optional<Replay>>> record, int from) {
        return queue.submit(client, () -> page(room, record, from));
    }

    /** Makes a response that streams a replay's JSON, reading the moves from the store as they are sent. */
    WebResponse download(Address client, Replay replay) {
        return stream(client, "application/json", new ReplayJson(replay)::next);
    }

    /** Makes a response of the parts that {@code next} gives on a worker, until it gives nothing. */
    WebResponse stream(Address client, String contentType, Supplier<Optional<ByteBuffer>> next) {
        if (!downloads.tryAcquire(client)) {
            throw new Refusal(ErrorCode.UNAVAILABLE, "Other long replays are being sent. Try again shortly.");
        }
        WebResponse.Parts parts =
                new WebResponse.Parts(() -> queue.submit(client, next), () -> downloads.release(client));
        return new WebResponse(200, Map.of("content-type", contentType), ByteBuffer.allocate(0), parts);
    }

    static WebResponse notFound() {
        return WebResponse.notFound("No finished game has that code.");
    }

    private WebResponse page(String room, Supplier<CompletableFuture<Optional<Replay>>> record, int from) {
        try {
            ReplayPager pager = idlePagers
                    .take(room, from)
                    .or(() -> record.get().join().map(replay -> new ReplayPager(replay, catalog, millis)))
                    .orElse(null);
            if (pager == null) {
                return notFound();
            }
            ReplayPager.Page page = pager.page(from);
            if (pager.isWorthKeeping()) {
                idlePagers.put(room, pager);
            }
            return WebResponse.json(page);
        } catch (ReplayPager.TooLongException e) {
            return WebResponse.problem(
                    422, "too_long", "This game is too long for the server to play through to that point.");
        } catch (BadReplayException e) {
            return WebResponse.problem(422, "unplayable", "This game cannot be played through. " + e.getMessage());
        }
    }
}
