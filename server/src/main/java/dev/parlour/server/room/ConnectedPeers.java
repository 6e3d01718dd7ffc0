package dev.parlour.server.room;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who is connected to a room: in a seat, as its stand-in, or as a watcher. None of it is journalled. */
final class ConnectedPeers {

    /** The connections of one seat. */
    private static final class Slot {
        @Nullable
        Peer owner;

        @Nullable
        Peer standIn;

        /** The owner's connection, which watches since they resigned. */
        @Nullable
        Peer resigned;

        long goneSince;
        long lag;
    }

    private final List<Slot> slots = new ArrayList<>();
    private final Set<Peer> watchers = new LinkedHashSet<>();
    private final RematchOffers rematchOffers;

    ConnectedPeers(int seats, RematchOffers rematchOffers, long now) {
        this.rematchOffers = rematchOffers;
        while (slots.size() < seats) {
            slots.add(new Slot());
        }
        restartAbsences(now);
    }

    /** Gives the connection of the seat's own player. */
    @Nullable
    Peer at(int seat) {
        return slots.get(seat).owner;
    }

    @Nullable
    Peer standInAt(int seat) {
        return slots.get(seat).standIn;
    }

    /** Gives the seat that the peer holds or stands in for, or null for a watcher or a peer that is not in the room. */
    @Nullable
    Integer seatOf(Peer peer) {
        for (int seat = 0; seat < slots.size(); seat++) {
            if (peer.equals(at(seat)) || peer.equals(standInAt(seat))) {
                return seat;
            }
        }
        return null;
    }

    boolean holds(Peer peer) {
        return seatOf(peer) != null || watchers.contains(peer);
    }

    boolean isEmpty() {
        for (Slot slot : slots) {
            if (slot.owner != null) {
                return false;
            }
        }
        return watchers.isEmpty();
    }

    boolean lacksAPlayer(RoomState state) {
        return !missingPlayers(state).isEmpty();
    }

    /** Gives the seats of those who are invited or, in a live game, not connected. */
    List<Integer> missingPlayers(RoomState state) {
        return state.seats().people().stream()
                .filter(seat -> state.isLive() ? at(seat) == null : awaits(seat, state))
                .toList();
    }

    /** Says whether a seat is kept for a player who has not joined so far. */
    boolean awaits(int seat, RoomState state) {
        return !state.started() && state.seats().get(seat).invited && at(seat) == null;
    }

    Collection<Peer> watchers() {
        return watchers;
    }

    List<Peer> everyone() {
        List<Peer> all = new ArrayList<>(watchers);
        slots.stream()
                .flatMap(slot -> Stream.of(slot.owner, slot.standIn))
                .filter(Objects::nonNull)
                .forEach(all::add);
        return all;
    }

    void seat(int seat, Peer peer, RoomEffects out) {
        remove(peer, out.now);
        slots.get(seat).owner = peer;
        out.peerChanges.add(new RoomEffects.PeerChange(peer, RoomEffects.PeerRole.PLAYER));
    }

    void seatStandIn(int seat, Peer bot, RoomEffects out) {
        slots.get(seat).standIn = bot;
        out.peerChanges.add(new RoomEffects.PeerChange(bot, RoomEffects.PeerRole.PLAYER));
    }

    void watch(Peer peer, RoomEffects out) {
        remove(peer, out.now);
        watchers.add(peer);
        out.peerChanges.add(new RoomEffects.PeerChange(peer, RoomEffects.PeerRole.WATCHER));
    }

    /** Makes a watcher of the seat's own player, if they are connected. */
    void resign(int seat, RoomEffects out) {
        Peer owner = at(seat);
        if (owner != null) {
            watch(owner, out);
            slots.get(seat).resigned = owner;
        }
    }

    /** Gives the seat that the peer holds as its owner, or held until it resigned. */
    OptionalInt ownSeatOf(Peer peer) {
        return IntStream.range(0, slots.size())
                .filter(seat -> peer.equals(at(seat)) || peer.equals(slots.get(seat).resigned))
                .findFirst();
    }

    void release(@Nullable Peer peer, RoomEffects out) {
        if (peer != null && holds(peer)) {
            Integer seat = seatOf(peer);
            if (seat != null && peer.equals(at(seat))) {
                rematchOffers.lapse(seat);
            }
            remove(peer, out.now);
            out.peerChanges.add(new RoomEffects.PeerChange(peer, RoomEffects.PeerRole.GONE));
        }
    }

    private void remove(Peer peer, long now) {
        watchers.remove(peer);
        for (Slot slot : slots) {
            if (peer.equals(slot.owner)) {
                slot.owner = null;
                slot.goneSince = now;
            } else if (peer.equals(slot.standIn)) {
                slot.standIn = null;
            } else if (peer.equals(slot.resigned)) {
                slot.resigned = null;
            }
        }
    }

    /** Follows a start that has removed all seats but these. */
    void keepSeats(List<Integer> kept) {
        slots.retainAll(kept.stream().map(slots::get).toList());
    }

    /** Counts every absence from now. */
    void restartAbsences(long now) {
        slots.forEach(slot -> slot.goneSince = now);
    }

    /** Gives the time at which a seat with no peer lost it. */
    long goneSince(int seat) {
        return slots.get(seat).goneSince;
    }

    long lag(int seat) {
        return slots.get(seat).lag;
    }

    void setLag(int seat, long millis) {
        slots.get(seat).lag = millis;
    }

    RematchOffers rematchOffers() {
        return rematchOffers;
    }
}
