package dev.parlour.cli.load;

import dev.parlour.cli.console.CommandFailure;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Runs a load test: opens every room, plays for the given time, and leaves. */
public final class LoadRun {
    private static final int SEATED_AT_ONCE = 64;
    private static final int MOST_LOOPS = 4;

    private final LoadPlan plan;
    private final Consumer<String> progress;
    private final LoadCounters counters = new LoadCounters();
    private final List<LoadRoom> rooms = new ArrayList<>();

    /** Creates a run that reports to {@code progress} about once a second. */
    public LoadRun(LoadPlan plan, Consumer<String> progress) {
        this.plan = plan;
        this.progress = progress;
    }

    /**
     * Returns what was measured.
     *
     * @throws CommandFailure if a room cannot be opened
     */
    public LoadReport run() throws InterruptedException {
        int count = Math.min(MOST_LOOPS, Runtime.getRuntime().availableProcessors());
        EventLoopGroup loops = new MultiThreadIoEventLoopGroup(count, NioIoHandler.newFactory());
        try {
            seat(loops);
            play();
        } finally {
            all(rooms.stream().map(LoadRoom::stop).toList())
                    .completeOnTimeout(null, LoadRoom.TIMEOUT_SECONDS + 1, TimeUnit.SECONDS)
                    .join();
            loops.shutdownGracefully(0, 1, TimeUnit.SECONDS).await();
        }
        return counters.report(plan, plan.seconds());
    }

    private void seat(EventLoopGroup loops) {
        long shown = System.nanoTime();
        while (rooms.size() < plan.rooms()) {
            List<CompletableFuture<Void>> opening = new ArrayList<>();
            while (opening.size() < SEATED_AT_ONCE && rooms.size() < plan.rooms()) {
                LoadRoom loadRoom = new LoadRoom(plan, loops.next(), counters);
                rooms.add(loadRoom);
                opening.add(loadRoom.open());
            }
            try {
                all(opening).join();
            } catch (CompletionException e) {
                String cause = String.valueOf(
                        Objects.requireNonNullElse(e.getCause(), e).getMessage());
                throw CommandFailure.failed(
                        "Cannot open %d rooms at %s (%s). A server under load needs --no-rate-limits, and both sides enough open files."
                                .formatted(plan.rooms(), plan.server(), cause.replaceFirst("\\.$", "")));
            }
            if (System.nanoTime() - shown > TimeUnit.SECONDS.toNanos(1)) {
                shown = System.nanoTime();
                progress.accept("%d of %d rooms are open".formatted(rooms.size(), plan.rooms()));
            }
        }
    }

    private void play() throws InterruptedException {
        long began = System.nanoTime();
        for (int room = 0; room < rooms.size(); room++) {
            rooms.get(room).start(began + plan.interval() / rooms.size() * room);
        }
        for (int second = 1; second <= plan.seconds(); second++) {
            TimeUnit.NANOSECONDS.sleep(began + TimeUnit.SECONDS.toNanos(second) - System.nanoTime());
            progress.accept(counters.report(plan, second).brief());
        }
    }

    private static CompletableFuture<Void> all(List<CompletableFuture<Void>> futures) {
        return CompletableFuture.allOf(futures.toArray(CompletableFuture<?>[]::new));
    }
}
