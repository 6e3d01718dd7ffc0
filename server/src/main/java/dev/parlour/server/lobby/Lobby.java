package dev.parlour.server.lobby;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.QueueList;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.host.Rooms;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.RoomCommand;
import dev.parlour.server.room.RoomEffects;
import dev.parlour.server.room.RoomSpec;
import dev.parlour.server.room.SeatedPlayer;
import dev.parlour.server.time.TimeSource;
import java.time.Duration;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * The queue. A player has one ticket at most, and rematches are decided under the same lock as pairings, so that
 * someone who waits for both gets one new game.
 */
public final class Lobby implements Matchmaker {
    private static final long RETRY_MILLIS = 500;
    private static final long SWEEP_MILLIS = 500;
    private static final int MOST_TERMS_LISTED = 200;

    /** When the queue last found a player a game. It is kept for as long as the connection that asked. */
    private record Pairing(Peer peer, long at) {}

    private final Rooms rooms;
    private final TimeSource time;
    private final Random random;
    private final Consumer<Duration> waits;
    private final Map<String, Ticket> byPlayer = new HashMap<>();
    private final Map<GameTerms, TicketPool> pools = new LinkedHashMap<>();
    private final Map<String, Pairing> lastPaired = new HashMap<>();
    private boolean sweepDue;

    /** Makes a lobby that reports how long each player waited for their game. */
    public Lobby(Rooms rooms, TimeSource time, Random random, Consumer<Duration> waits) {
        this.waits = waits;
        this.rooms = rooms;
        this.time = time;
        this.random = random;
    }

    @Override
    public synchronized void queue(SeatedPlayer player, Peer peer, GameRequest request) {
        Ticket older = byPlayer.get(player.id());
        if (older != null) {
            remove(older);
            if (!older.peer().equals(peer)) {
                sendNotice(
                        older,
                        ServerMessage.Notice.REPLACED,
                        "You joined the queue from another connection, so this one has left it.");
            }
        }
        Ticket ticket = new Ticket(player, peer, request, time.millis());
        byPlayer.put(player.id(), ticket);
        TicketPool pool = pools.computeIfAbsent(request.terms(), absent -> new TicketPool(request.layout()));
        pool.add(ticket);
        pair(pool);
    }

    @Override
    public synchronized CompletableFuture<Void> unqueue(String playerId, Peer peer) {
        Ticket ticket = byPlayer.get(playerId);
        if (ticket != null && ticket.peer().equals(peer)) {
            remove(ticket);
        }
        return CompletableFuture.completedFuture(null);
    }

    /** Lists the oldest pools first, so that a flood of unusual terms cannot push earlier ones off the list. */
    @Override
    public synchronized QueueList waiting() {
        return new QueueList(pools.entrySet().stream()
                .limit(MOST_TERMS_LISTED)
                .map(pool -> {
                    GameTerms terms = pool.getKey();
                    return new QueueList.Waiting(
                            terms.game(),
                            terms.options(),
                            terms.clock(),
                            terms.rated(),
                            pool.getValue().size());
                })
                .toList());
    }

    @Override
    public synchronized void forget(String playerId, Peer peer) {
        unqueue(playerId, peer);
        lastPaired.computeIfPresent(playerId, (id, last) -> last.peer().equals(peer) ? null : last);
    }

    @Override
    public synchronized void rematch(RoomEffects.Rematch rematch) {
        RoomSpec spec = rematch.spec();
        String previous = Objects.requireNonNull(spec.rematchOf());
        List<String> players =
                spec.places().stream().map(place -> place.player().id()).toList();
        if (!spec.terms().correspondence()
                && players.stream()
                        .map(lastPaired::get)
                        .anyMatch(last -> last != null && last.at() > rematch.endedAt())) {
            rooms.tell(previous, new RoomCommand.RematchDecided(false));
            return;
        }
        players.stream().map(byPlayer::get).filter(Objects::nonNull).forEach(this::remove);
        open(spec, () -> true, opened -> rooms.tell(previous, new RoomCommand.RematchDecided(opened)));
    }

    private void pair(TicketPool pool) {
        pool.takeGroups(time.millis()).forEach(this::startGame);
        for (Ticket ticket : pool.takeOffers(time.millis())) {
            sendNotice(
                    ticket,
                    ServerMessage.Notice.BOTS_OFFERED,
                    "No game has been found yet. Bots could take the free seats.");
        }
        if (pool.awaitsTime() && !sweepDue) {
            sweepDue = true;
            time.after(SWEEP_MILLIS, this::sweep);
        }
    }

    /** Tries pairing again, since waiting widens the rating gap, allows a smaller table, and brings the offer of bots. */
    private synchronized void sweep() {
        sweepDue = false;
        List.copyOf(pools.values()).forEach(this::pair);
    }

    private void startGame(List<Ticket> tickets) {
        long now = time.millis();
        for (Ticket ticket : tickets) {
            remove(ticket);
            waits.accept(Duration.ofMillis(now - ticket.since()));
            lastPaired.put(ticket.player().id(), new Pairing(ticket.peer(), now));
        }
        GameRequest request = tickets.get(0).request();
        GameTerms terms =
                request.bot() == null ? request.terms() : request.terms().unrated();
        List<RoomSpec.Place> places = SeatingPlan.places(tickets, random);
        Integer seats = places.size() < request.layout().seats() ? places.size() : null;
        String key = "queue " + random.nextLong() + " " + random.nextLong();
        open(RoomSpec.ofPairing(key, terms, places, seats), () -> anyStillWaits(tickets, now), opened -> {});
    }

    /** Says whether any player of a pairing has neither gone nor asked for another game. */
    private synchronized boolean anyStillWaits(List<Ticket> tickets, long pairedAt) {
        return tickets.stream()
                .anyMatch(ticket -> !byPlayer.containsKey(ticket.player().id())
                        && new Pairing(ticket.peer(), pairedAt)
                                .equals(lastPaired.get(ticket.player().id())));
    }

    /** Opens a room. While the store is down it retries, for as long as the room is wanted. */
    private void open(RoomSpec spec, BooleanSupplier wanted, Consumer<Boolean> settled) {
        rooms.open(spec).whenComplete((done, failure) -> {
            if (failure instanceof Refusal refusal) {
                if (refusal.code() == ErrorCode.UNAVAILABLE) {
                    time.after(RETRY_MILLIS, () -> {
                        if (wanted.getAsBoolean()) {
                            open(spec, wanted, settled);
                        }
                    });
                    return;
                }
                spec.places().stream()
                        .map(RoomSpec.Place::peer)
                        .filter(Objects::nonNull)
                        .forEach(peer -> peer.send(OutgoingMessage.of(refusal.toMessage(null), null)));
            }
            settled.accept(failure == null);
        });
    }

    private static void sendNotice(Ticket ticket, String code, String message) {
        ticket.peer().send(OutgoingMessage.of(new ServerMessage.Notice(code, message, null), null));
    }

    private void remove(Ticket ticket) {
        byPlayer.remove(ticket.player().id());
        pools.computeIfPresent(ticket.terms(), (terms, pool) -> {
            pool.remove(ticket);
            return pool.size() == 0 ? null : pool;
        });
    }
}
