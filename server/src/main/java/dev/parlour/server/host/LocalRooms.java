package dev.parlour.server.host;

import dev.parlour.server.room.RoomCommand;
import dev.parlour.server.room.RoomSpec;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/** The rooms of one machine. Each one in use has a host, which keeps to one event loop. */
public final class LocalRooms implements Rooms, RoomHost.Registry {
    private final Map<String, RoomHost> hosts = new ConcurrentHashMap<>();
    private final HostServices services;
    private final Supplier<? extends Executor> loops;

    public LocalRooms(HostServices services, Supplier<? extends Executor> loops) {
        this.services = services;
        this.loops = loops;
    }

    @Override
    public CompletableFuture<String> open(RoomSpec spec) {
        return CreateRoom.atFirstFreeCode(spec, create -> route(create.code(), new RoomJob(create)));
    }

    @Override
    public CompletableFuture<Void> submit(String code, RoomCommand command) {
        return route(code, new RoomJob(command));
    }

    /** Counts the rooms in memory. */
    public int size() {
        return hosts.size();
    }

    @Override
    public CompletableFuture<Void> route(String code, RoomJob job) {
        hosts.computeIfAbsent(code, absent -> new RoomHost(code, services, loops.get(), this, this))
                .enqueue(job);
        return job.done();
    }

    @Override
    public void forget(String code) {
        hosts.remove(code);
    }
}
