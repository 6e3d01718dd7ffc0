package dev.parlour.server.cluster;

import dev.parlour.protocol.Player;
import dev.parlour.server.account.OnlinePlayers;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.RoomChangeNotification;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** The players connected to any node. Each call is applied to this node's players, and sent to the other nodes. */
final class ClusterOnlinePlayers implements OnlinePlayers {
    private static final int PLAYERS_PER_MESSAGE = 2_000;
    private static final int TOKENS_PER_MESSAGE = 1_000;
    private static final long TIMEOUT_SECONDS = 3;

    /** A request for the other nodes' players that is waiting for their answers. */
    private record PlayerQuery(Set<String> awaited, Collection<Player> players, CompletableFuture<Void> done) {}

    /** A logout that a node has not yet confirmed. */
    private record Unconfirmed(String node, NodeMessage.LogOut message, CompletableFuture<Void> confirmed) {}

    private final ClusterMembers members;
    private final PeerRegistry peers;
    private final OnlinePlayers here;
    private final Map<Long, PlayerQuery> queries = new ConcurrentHashMap<>();
    private final Map<Long, Unconfirmed> unconfirmed = new ConcurrentHashMap<>();
    private final AtomicLong numbers = new AtomicLong();

    ClusterOnlinePlayers(ClusterMembers members, PeerRegistry peers, OnlinePlayers here) {
        this.peers = peers;
        this.members = members;
        this.here = here;
    }

    @Override
    public void dismiss(String playerId, Refusal why) {
        here.dismiss(playerId, why);
        sendToOthers(new NodeMessage.Dismiss(playerId, why.code(), String.valueOf(why.getMessage())));
    }

    @Override
    public CompletableFuture<Void> logOut(String playerId, List<String> tokenHashes) {
        List<CompletableFuture<Void>> awaited = new ArrayList<>(List.of(here.logOut(playerId, tokenHashes)));
        for (int from = 0; from < tokenHashes.size(); from += TOKENS_PER_MESSAGE) {
            List<String> some = tokenHashes.subList(from, Math.min(tokenHashes.size(), from + TOKENS_PER_MESSAGE));
            for (String node : others()) {
                NodeMessage.LogOut message =
                        new NodeMessage.LogOut(members.self(), numbers.incrementAndGet(), playerId, some);
                Unconfirmed logout = new Unconfirmed(node, message, new CompletableFuture<>());
                unconfirmed.put(message.number(), logout);
                awaited.add(logout.confirmed());
                members.send(node, message);
            }
        }
        return CompletableFuture.allOf(awaited.toArray(CompletableFuture<?>[]::new))
                .completeOnTimeout(null, TIMEOUT_SECONDS, TimeUnit.SECONDS);
    }

    /** Messages may be lost, so a logout is sent again until its node confirms it or has left the cluster. */
    void resendLogouts() {
        unconfirmed.forEach((number, logout) -> {
            if (members.has(logout.node())) {
                members.send(logout.node(), logout.message());
            } else {
                confirm(number);
            }
        });
    }

    @Override
    public void rename(Player player) {
        here.rename(player);
        sendToOthers(new NodeMessage.Renamed(player));
    }

    @Override
    public void tell(RoomChangeNotification news) {
        PeerId informed = news.informed() == null ? null : peers.idOf(news.informed());
        NodeMessage.News message = new NodeMessage.News(
                news.playerId(), news.activity(), informed, news.startsLiveGame(), news.invitation());
        receive(message);
        sendToOthers(message);
    }

    /** A node that does not answer in time is left out. */
    @Override
    public List<Player> players() {
        long number = numbers.incrementAndGet();
        List<String> others = others();
        PlayerQuery query = new PlayerQuery(
                ConcurrentHashMap.newKeySet(), new ConcurrentLinkedQueue<>(here.players()), new CompletableFuture<>());
        query.awaited().addAll(others);
        queries.put(number, query);
        others.forEach(node -> members.send(node, new NodeMessage.RollCall(members.self(), number)));
        if (!others.isEmpty()) {
            query.done()
                    .completeOnTimeout(null, TIMEOUT_SECONDS, TimeUnit.SECONDS)
                    .join();
        }
        queries.remove(number);
        return query.players().stream()
                .distinct()
                .sorted(Comparator.comparing(Player::name))
                .toList();
    }

    void receive(NodeMessage.AboutPlayers message) {
        if (message instanceof NodeMessage.Dismiss dismiss) {
            here.dismiss(dismiss.playerId(), new Refusal(dismiss.code(), dismiss.advice()));
        } else if (message instanceof NodeMessage.News news) {
            Peer informed = Optional.ofNullable(news.informed())
                    .filter(id -> id.node().equals(members.self()))
                    .flatMap(id -> peers.find(id.number()))
                    .map(local -> local.peer())
                    .orElse(null);
            here.tell(new RoomChangeNotification(
                    news.playerId(), news.activity(), informed, news.startsLiveGame(), news.invitation()));
        } else if (message instanceof NodeMessage.LogOut logout) {
            here.logOut(logout.playerId(), logout.tokenHashes())
                    .thenRun(() -> members.send(logout.from(), new NodeMessage.LoggedOut(logout.number())));
        } else if (message instanceof NodeMessage.LoggedOut done) {
            confirm(done.number());
        } else if (message instanceof NodeMessage.Renamed renamed) {
            here.rename(renamed.player());
        } else if (message instanceof NodeMessage.RollCall call) {
            answer(call, here.players());
        } else if (message instanceof NodeMessage.Present present) {
            Optional.ofNullable(queries.get(present.number())).ifPresent(query -> add(present, query));
        }
    }

    private void confirm(long number) {
        Optional.ofNullable(unconfirmed.remove(number))
                .ifPresent(logout -> logout.confirmed().complete(null));
    }

    private void answer(NodeMessage.RollCall call, List<Player> players) {
        for (int from = 0; from <= players.size(); from += PLAYERS_PER_MESSAGE) {
            List<Player> some = players.subList(from, Math.min(players.size(), from + PLAYERS_PER_MESSAGE));
            members.send(
                    call.from(),
                    new NodeMessage.Present(members.self(), call.number(), some, some.size() < PLAYERS_PER_MESSAGE));
        }
    }

    private static void add(NodeMessage.Present present, PlayerQuery query) {
        query.players().addAll(present.players());
        if (present.last()
                && query.awaited().remove(present.from())
                && query.awaited().isEmpty()) {
            query.done().complete(null);
        }
    }

    private void sendToOthers(NodeMessage message) {
        others().forEach(node -> members.send(node, message));
    }

    private List<String> others() {
        return members.names().stream()
                .filter(node -> !node.equals(members.self()))
                .toList();
    }
}
