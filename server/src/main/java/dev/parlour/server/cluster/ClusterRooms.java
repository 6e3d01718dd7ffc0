package dev.parlour.server.cluster;

import dev.parlour.protocol.ClientMessage;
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

/** Routes commands to rooms on any node, through a {@link RoomProxy} for each. Its state belongs to the node actor. */
final class ClusterRooms implements Rooms {
    private static final int CHECKS_PER_FULL_CHECK = 20;

    private final ClusterMembers members;
    private final PeerRegistry peers;
    private final Executor nodeActor;
    private final RoomLocator locator;
    private final Map<String, RoomProxy> proxies = new HashMap<>();
    private final Set<String> waiting = new HashSet<>();
    private final Set<String> searchedFor = new HashSet<>();
    private final Queue<Runnable> retries = new ArrayDeque<>();
    private long requestCount;
    private long checks;

    ClusterRooms(ClusterMembers members, PeerRegistry peers, Executor nodeActor, RoomLocator locator) {
        this.members = members;
        this.peers = peers;
        this.nodeActor = nodeActor;
        this.locator = locator;
    }

    @Override
    public CompletableFuture<String> open(RoomSpec spec) {
        if (spec.reserved() && members.names().stream().anyMatch(members::isOfFirstRelease)) {
            // The room could move to such a node, which would start its game at once, and knows no tournaments.
            return CompletableFuture.failedFuture(new Refusal(
                    ErrorCode.UNAVAILABLE,
                    "Seats cannot be kept until every node has been upgraded. Send this again then."));
        }
        return open(spec, new CompletableFuture<>());
    }

    /** Opens a room, unless {@code withdrawn} completes while the room's node is still being looked for. */
    CompletableFuture<String> open(RoomSpec spec, CompletableFuture<Void> withdrawn) {
        RemoteRoomSpec remote = RemoteRoomSpec.of(spec, peers);
        return CreateRoom.atFirstFreeCode(spec, create -> {
            CompletableFuture<Void> done =
                    submit(create.code(), new RoomRequest.Found(remote, create.origin(), create.attempt()));
            withdrawn.thenRun(() -> done.cancel(false));
            return done;
        });
    }

    @Override
    public CompletableFuture<Void> submit(String code, RoomCommand command) {
        if (command instanceof RoomCommand.Request request
                && request.message() instanceof ClientMessage.Takeback
                && members.names().stream().anyMatch(members::isOfFirstRelease)) {
            // The room could move to such a node, which would take its journal for damaged.
            return CompletableFuture.failedFuture(new Refusal(
                    ErrorCode.BAD_MESSAGE, "No move can be taken back until every node has been upgraded."));
        }
        return submit(code, RoomRequest.of(command, peers));
    }

    /** No client will retry this command, so it is retried here for as long as the room is unavailable. */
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
        nodeActor.execute(() -> retries.add(task));
    }

    void receive(NodeMessage.Post post) {
        withProxy(post.room(), proxy -> proxy.receive(post));
    }

    /** Runs the retries and checks the proxies that are waiting. Now and then it checks all proxies. */
    void check() {
        while (!retries.isEmpty()) {
            retries.remove().run();
        }
        if (++checks % CHECKS_PER_FULL_CHECK == 0) {
            checkAll();
        } else {
            List.copyOf(waiting).forEach(code -> withProxy(code, RoomProxy::check));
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

    void checkAll() {
        List.copyOf(proxies.keySet()).forEach(code -> withProxy(code, RoomProxy::check));
    }

    private void locate(String code) {
        locator.locate(code);
        searchedFor.add(code);
    }

    private Stream<String> unreachable() {
        return waiting.stream()
                .filter(code -> Objects.requireNonNull(proxies.get(code)).isUnreachable());
    }

    private CompletableFuture<Void> submit(String code, RoomRequest request) {
        CompletableFuture<Void> done = new CompletableFuture<>();
        nodeActor.execute(() -> {
            if (members.has(members.self())) {
                withProxy(code, proxy -> proxy.submit(request, done));
            } else {
                done.completeExceptionally(Refusal.unavailable());
            }
        });
        return done;
    }

    private void withProxy(String code, Consumer<RoomProxy> action) {
        RoomProxy proxy = proxies.computeIfAbsent(
                code, absent -> new RoomProxy(code, members, peers, () -> ++requestCount, () -> locate(code)));
        action.accept(proxy);
        if (proxy.isUnused()) {
            proxies.remove(code);
        }
        if (!proxy.isUnused() && proxy.isWaiting()) {
            waiting.add(code);
        } else {
            waiting.remove(code);
        }
    }
}
