package dev.parlour.server.cluster;

import dev.parlour.protocol.Player;
import dev.parlour.server.account.OnlinePlayers;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.RoomActivity;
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

/** Who is connected to any node. */
final class ClusterOnlinePlayers implements OnlinePlayers {
    private static final int PLAYERS_A_MAIL = 2_000;
    private static final int TOKENS_A_MAIL = 1_000;
    private static final long PATIENCE_SECONDS = 3;

    /** A roll call under way. */
    private record Count(Set<String> awaited, Collection<Player> players, CompletableFuture<Void> done) {}

    /** A logout that a node has not yet confirmed. */
    private record Unconfirmed(String node, NodeMessage.LogOut mail, CompletableFuture<Void> confirmed) {}

    private final ClusterMembers members;
    private final PeerRegistry book;
    private final OnlinePlayers here;
    private final Map<Long, Count> counts = new ConcurrentHashMap<>();
    private final Map<Long, Unconfirmed> unconfirmed = new ConcurrentHashMap<>();
    private final AtomicLong numbers = new AtomicLong();

    ClusterOnlinePlayers(ClusterMembers members, PeerRegistry book, OnlinePlayers here) {
        this.book = book;
        this.members = members;
        this.here = here;
    }

    @Override
    public void dismiss(String playerId, Refusal why) {
        here.dismiss(playerId, why);
        others().forEach(node ->
                members.send(node, new NodeMessage.Dismiss(playerId, why.code(), String.valueOf(why.getMessage()))));
    }

    @Override
    public CompletableFuture<Void> logOut(String playerId, List<String> tokenHashes) {
        List<CompletableFuture<Void>> awaited = new ArrayList<>(List.of(here.logOut(playerId, tokenHashes)));
        for (int from = 0; from < tokenHashes.size(); from += TOKENS_A_MAIL) {
            List<String> some = tokenHashes.subList(from, Math.min(tokenHashes.size(), from + TOKENS_A_MAIL));
            for (String node : others()) {
                NodeMessage.LogOut mail =
                        new NodeMessage.LogOut(members.self(), numbers.incrementAndGet(), playerId, some);
                Unconfirmed logout = new Unconfirmed(node, mail, new CompletableFuture<>());
                unconfirmed.put(mail.number(), logout);
                awaited.add(logout.confirmed());
                members.send(node, mail);
            }
        }
        return CompletableFuture.allOf(awaited.toArray(CompletableFuture<?>[]::new))
                .completeOnTimeout(null, PATIENCE_SECONDS, TimeUnit.SECONDS);
    }

    /** Mail may be lost, so a logout is sent again until its node confirms it or has left the cluster. */
    void resendLogouts() {
        unconfirmed.forEach((number, logout) -> {
            if (members.has(logout.node())) {
                members.send(logout.node(), logout.mail());
            } else {
                confirm(number);
            }
        });
    }

    @Override
    public void rename(Player player) {
        here.rename(player);
        others().forEach(node -> members.send(node, new NodeMessage.Renamed(player)));
    }

    @Override
    public void tell(RoomActivity news) {
        PeerId informed = news.informed() == null ? null : book.idOf(news.informed());
        NodeMessage.News mail = new NodeMessage.News(news.playerId(), news.activity(), informed, news.startsLiveGame());
        receive(mail);
        others().forEach(node -> members.send(node, mail));
    }

    /** A node that does not answer in time is left out. */
    @Override
    public List<Player> players() {
        long number = numbers.incrementAndGet();
        List<String> others = others();
        Count count = new Count(
                ConcurrentHashMap.newKeySet(), new ConcurrentLinkedQueue<>(here.players()), new CompletableFuture<>());
        count.awaited().addAll(others);
        counts.put(number, count);
        others.forEach(node -> members.send(node, new NodeMessage.RollCall(members.self(), number)));
        if (!others.isEmpty()) {
            count.done()
                    .completeOnTimeout(null, PATIENCE_SECONDS, TimeUnit.SECONDS)
                    .join();
        }
        counts.remove(number);
        return count.players().stream()
                .distinct()
                .sorted(Comparator.comparing(Player::name))
                .toList();
    }

    void receive(NodeMessage.OfRoll mail) {
        if (mail instanceof NodeMessage.Dismiss dismiss) {
            here.dismiss(dismiss.playerId(), new Refusal(dismiss.code(), dismiss.advice()));
        } else if (mail instanceof NodeMessage.News news) {
            Peer informed = Optional.ofNullable(news.informed())
                    .filter(id -> id.node().equals(members.self()))
                    .flatMap(id -> book.find(id.number()))
                    .map(known -> known.peer())
                    .orElse(null);
            here.tell(new RoomActivity(news.playerId(), news.activity(), informed, news.startsLiveGame()));
        } else if (mail instanceof NodeMessage.LogOut logout) {
            here.logOut(logout.playerId(), logout.tokenHashes())
                    .thenRun(() -> members.send(logout.from(), new NodeMessage.LoggedOut(logout.number())));
        } else if (mail instanceof NodeMessage.LoggedOut done) {
            confirm(done.number());
        } else if (mail instanceof NodeMessage.Renamed renamed) {
            here.rename(renamed.player());
        } else if (mail instanceof NodeMessage.RollCall call) {
            answer(call, here.players());
        } else if (mail instanceof NodeMessage.Present present) {
            Optional.ofNullable(counts.get(present.number())).ifPresent(count -> add(present, count));
        }
    }

    private void confirm(long number) {
        Optional.ofNullable(unconfirmed.remove(number))
                .ifPresent(logout -> logout.confirmed().complete(null));
    }

    private void answer(NodeMessage.RollCall call, List<Player> players) {
        for (int from = 0; from <= players.size(); from += PLAYERS_A_MAIL) {
            List<Player> some = players.subList(from, Math.min(players.size(), from + PLAYERS_A_MAIL));
            members.send(
                    call.from(),
                    new NodeMessage.Present(members.self(), call.number(), some, some.size() < PLAYERS_A_MAIL));
        }
    }

    private static void add(NodeMessage.Present present, Count count) {
        count.players().addAll(present.players());
        if (present.last()
                && count.awaited().remove(present.from())
                && count.awaited().isEmpty()) {
            count.done().complete(null);
        }
    }

    private List<String> others() {
        return members.names().stream()
                .filter(node -> !node.equals(members.self()))
                .toList();
    }
}
