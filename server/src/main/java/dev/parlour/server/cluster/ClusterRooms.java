package dev.parlour.server.cluster;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.server.host.CreateRoom;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.RoomCommand;
import dev.parlour.server.room.RoomSpec;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All the cluster's rooms, as one node reaches them. The methods of {@link Rooms} hand over to the reception's thread. */
final class ClusterRooms implements Rooms {
    private static final int CHECKS_A_SURVEY = 20;

    private final ClusterMembers members;
    private final PeerRegistry book;
    private final Executor reception;
    private final RoomLocator locator;
    private final Map<String, RoomProxy> lines = new HashMap<>();
    private final Set<String> waiting = new HashSet<>();
    private final Set<String> searchedFor = new HashSet<>();
    private final Queue<Runnable> retries = new ArrayDeque<>();
    private long asks;
    private long checks;

    ClusterRooms(ClusterMembers members, PeerRegistry book, Executor reception, RoomLocator locator) {
        this.members = members;
        this.book = book;
        this.reception = reception;
        this.locator = locator;
    }

    @Override
    public CompletableFuture<Void> open(RoomSpec spec) {
        RemoteRoomSpec seats = RemoteRoomSpec.of(spec, book);
        return CreateRoom.pursue(
                spec, create -> submit(create.code(), new RoomRequest.Found(seats, create.origin(), create.attempt())));
    }

    @Override
    public CompletableFuture<Void> submit(String code, RoomCommand command) {
        return submit(code, RoomRequest.of(command, book));
    }

    /** Nobody will say this again, so it is repeated until the room has it. */
    @Override
    public void tell(String code, RoomCommand command) {
        submit(code, command).whenComplete((done, failure) -> {
            if (failure instanceof Refusal refusal && refusal.code() == ErrorCode.UNAVAILABLE) {
                later(() -> tell(code, command));
            }
        });
    }

    /** Runs a task at the next check. */
    void later(Runnable task) {
        reception.execute(() -> retries.add(task));
    }

    void receive(NodeMessage.Post post) {
        attend(post.room(), line -> line.receive(post));
    }

    /** Checks the lines that wait for something, and now and then the rest. */
    void check() {
        while (!retries.isEmpty()) {
            retries.remove().run();
        }
        if (++checks % CHECKS_A_SURVEY == 0) {
            survey();
        } else {
            List.copyOf(waiting).forEach(code -> attend(code, RoomProxy::check));
        }
        searchedFor.retainAll(unreachable().collect(Collectors.toSet()));
        if (locator.locateThroughHolders(List.copyOf(searchedFor))) {
            searchedFor.clear();
        }
    }

    /** Says whether every room that this node's players are in, or have asked for, has been found. */
    boolean areAllReachable() {
        return unreachable().findAny().isEmpty();
    }

    void survey() {
        List.copyOf(lines.keySet()).forEach(code -> attend(code, RoomProxy::check));
    }

    private void locate(String code) {
        locator.locate(code);
        searchedFor.add(code);
    }

    private Stream<String> unreachable() {
        return waiting.stream()
                .filter(code -> Objects.requireNonNull(lines.get(code)).isUnreachable());
    }

    private CompletableFuture<Void> submit(String code, RoomRequest request) {
        CompletableFuture<Void> done = new CompletableFuture<>();
        reception.execute(() -> {
            if (members.has(members.self())) {
                attend(code, line -> line.submit(request, done));
            } else {
                done.completeExceptionally(Refusal.unavailable());
            }
        });
        return done;
    }

    private void attend(String code, Consumer<RoomProxy> deed) {
        RoomProxy line = lines.computeIfAbsent(
                code, absent -> new RoomProxy(code, members, book, () -> ++asks, () -> locate(code)));
        deed.accept(line);
        if (line.isUnused()) {
            lines.remove(code);
            waiting.remove(code);
        } else if (line.isWaiting()) {
            waiting.add(code);
        } else {
            waiting.remove(code);
        }
    }
}
