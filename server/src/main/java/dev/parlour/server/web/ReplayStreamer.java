package dev.parlour.server.web;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Replay;
import dev.parlour.server.address.Address;
import dev.parlour.server.limit.Quota;
import dev.parlour.server.limit.WorkQueue;
import dev.parlour.server.message.Refusal;
import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;

/** Serves the records of games whose moves are read from the store as they are sent, in turns of the fair scheduler. */
final class ReplayStreamer {
    /** Each download holds a page of the journal and a part of the answer, and either may hold the largest move. */
    private final Quota downloads = new Quota(6, 2);

    private final WorkQueue queue;

    ReplayStreamer(WorkQueue queue) {
        this.queue = queue;
    }

    /** Makes an answer from a record, such as the game in its own file format. */
    CompletableFuture<WebResponse> answer(
            Address client,
            Supplier<CompletableFuture<Optional<Replay>>> record,
            Function<Replay, WebResponse> answer) {
        return queue.submit(
                client,
                () -> record.get().join().map(answer).orElseGet(() -> WebResponse.notFound(HttpRoutes.NO_REPLAY)));
    }

    CompletableFuture<WebResponse> download(Address client, Supplier<CompletableFuture<Optional<Replay>>> record) {
        return answer(client, record, replay -> {
            if (!downloads.tryAcquire(client)) {
                throw new Refusal(ErrorCode.UNAVAILABLE, "Other long replays are being sent. Try again shortly.");
            }
            return new WebResponse(
                    200,
                    Map.of("content-type", "application/json"),
                    ByteBuffer.allocate(0),
                    new Download(client, new ReplayJson(replay)));
        });
    }

    private final class Download implements WebResponse.Parts {
        private final Address client;
        private final ReplayJson json;

        Download(Address client, ReplayJson json) {
            this.client = client;
            this.json = json;
        }

        @Override
        public CompletableFuture<Optional<ByteBuffer>> next() {
            return queue.submit(client, json::next);
        }

        @Override
        public void close() {
            downloads.release(client);
        }
    }
}
