package dev.parlour.server.host;

import dev.parlour.match.Seed;
import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.room.Command;
import dev.parlour.server.room.Opening;
import dev.parlour.server.room.Refusal;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** The rooms of one machine. Each one in use has a host, which keeps to one event loop. */
public final class LocalRooms implements Rooms {

    private final Map<String, RoomHost> hosts = new ConcurrentHashMap<>();
    private final Hosting hosting;
    private final Supplier<? extends Executor> loops;
    private final int most;

    private final Semaphore worlds;

    public LocalRooms(Hosting hosting, Supplier<? extends Executor> loops, Capacity capacity) {
        this.most = capacity.rooms();
        this.worlds = new Semaphore(capacity.worlds());
        this.hosting = hosting;
        this.loops = loops;
    }

    @Override
    public CompletableFuture<Void> open(Opening opening) {
        if (hosts.size() >= most) {
            return CompletableFuture.failedFuture(
                    new Refusal(ErrorCode.SERVER_FULL, "The server has no room for another game. Try again later."));
        }
        String origin = HexFormat.of().formatHex(Seed.sha256(opening.key().getBytes(StandardCharsets.UTF_8)));
        Job.Founding founding = new Job.Founding(opening, origin, 0);
        return route(founding.code(), new Job(new Command.Open(opening.places()), founding, new CompletableFuture<>()));
    }

    @Override
    public CompletableFuture<Void> submit(String code, Command command) {
        return route(code, new Job(command));
    }

    /** Has a room fold its journal again, if it is in memory. */
    public CompletableFuture<Void> reload(String code) {
        return hosts.containsKey(code) ? submit(code, new Command.Reload()) : CompletableFuture.completedFuture(null);
    }

    /** Counts the rooms in memory. */
    public int size() {
        return hosts.size();
    }

    CompletableFuture<Void> route(String code, Job job) {
        hosts.computeIfAbsent(code, absent -> new RoomHost(code, hosting, loops.get(), this, new Berth(worlds)))
                .enqueue(job);
        return job.done();
    }

    void forget(String code) {
        hosts.remove(code);
    }
}
