package dev.parlour.server.host;

import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.RoomCommand;
import dev.parlour.server.time.TimeSource;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Wakes every unfinished room after a start, so that its clocks and bots go on. It takes one at a time, which leaves a reader free, while the
 * server already serves; a room that someone asks for sooner is loaded then, like any other.
 */
public final class RoomRecovery {
    private static final Logger LOG = LoggerFactory.getLogger(RoomRecovery.class);

    private static final long RETRY_MILLIS = 1_000;

    private final Supplier<CompletableFuture<List<String>>> unfinished;
    private final Rooms rooms;
    private final TimeSource time;
    private final Queue<String> waiting = new ConcurrentLinkedQueue<>();

    public RoomRecovery(Supplier<CompletableFuture<List<String>>> unfinished, Rooms rooms, TimeSource time) {
        this.unfinished = unfinished;
        this.rooms = rooms;
        this.time = time;
    }

    public void begin() {
        begin(1);
    }

    /** Wakes so many at a time. */
    public void begin(int lanes) {
        unfinished.get().whenComplete((codes, failure) -> {
            if (failure != null) {
                time.after(RETRY_MILLIS, () -> begin(lanes));
            } else if (!codes.isEmpty()) {
                LOG.info("Bringing back {} unfinished {}", codes.size(), codes.size() == 1 ? "room" : "rooms");
                waiting.addAll(codes);
                for (int lane = 0; lane < lanes; lane++) {
                    loadNext();
                }
            }
        });
    }

    private void loadNext() {
        String code = waiting.poll();
        if (code == null) {
            return;
        }
        rooms.submit(code, new RoomCommand.Wake()).whenComplete((done, failure) -> {
            if (failure instanceof Refusal refusal && refusal.isTransient()) {
                waiting.add(code);
                time.after(RETRY_MILLIS, this::loadNext);
                return;
            }
            loadNext();
        });
    }
}
