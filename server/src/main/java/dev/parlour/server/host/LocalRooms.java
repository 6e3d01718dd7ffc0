package dev.parlour.server.host;

import dev.parlour.server.room.Command;
import dev.parlour.server.room.Opening;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** The rooms of one machine. Each one in use has a host, which keeps to one event loop. */
public final class LocalRooms implements Rooms, RoomHost.Keeper {
    private final Map<String, RoomHost> hosts = new ConcurrentHashMap<>();
    private final Hosting hosting;
    private final Supplier<? extends Executor> loops;

    public LocalRooms(Hosting hosting, Supplier<? extends Executor> loops) {
        this.hosting = hosting;
        this.loops = loops;
    }

    @Override
    public CompletableFuture<Void> open(Opening opening) {
        return Founding.pursue(opening, founding -> route(founding.code(), new Job(founding)));
    }

    @Override
    public CompletableFuture<Void> submit(String code, Command command) {
        return route(code, new Job(command));
    }

    /** Counts the rooms in memory. */
    public int size() {
        return hosts.size();
    }

    @Override
    public CompletableFuture<Void> route(String code, Job job) {
        hosts.computeIfAbsent(code, absent -> new RoomHost(code, hosting, loops.get(), this, this))
                .enqueue(job);
        return job.done();
    }

    @Override
    public void forget(String code) {
        hosts.remove(code);
    }
}
