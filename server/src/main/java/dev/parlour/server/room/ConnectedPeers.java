package dev.parlour.server.room;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Who is connected to a room, in a seat or as a watcher, and their rematch offers. None of it is journalled. */
final class ConnectedPeers {
    private final List<@Nullable Peer> seated;
    private final long[] goneSince;
    private final long[] lag;
    private final Set<Peer> watchers = new LinkedHashSet<>();
    private final RematchOffers rematchOffers;

    ConnectedPeers(int seats, RematchOffers rematchOffers, long now) {
        this.rematchOffers = rematchOffers;
        seated = new ArrayList<>(Collections.nCopies(seats, null));
        goneSince = new long[seats];
        lag = new long[seats];
        Arrays.fill(goneSince, now);
    }

    @Nullable
    Peer at(int seat) {
        return seated.get(seat);
    }

    /** Gives the peer's seat, or null for a watcher or a peer that is not in the room. */
    @Nullable
    Integer seatOf(Peer peer) {
        int seat = seated.indexOf(peer);
        return seat < 0 ? null : seat;
    }

    boolean holds(Peer peer) {
        return seated.contains(peer) || watchers.contains(peer);
    }

    boolean isEmpty() {
        for (Peer peer : seated) {
            if (peer != null) {
                return false;
            }
        }
        return watchers.isEmpty();
    }

    /** Says whether a live game has a player in a seat who is not connected to it. */
    boolean lacksAPlayer(RoomState state) {
        return state.isLive() && state.takenSeats().stream().anyMatch(seat -> at(seat) == null);
    }

    Collection<Peer> watchers() {
        return watchers;
    }

    List<Peer> everyone() {
        List<Peer> all = new ArrayList<>(watchers);
        seated.stream().filter(Objects::nonNull).forEach(all::add);
        return all;
    }

    void seat(int seat, Peer peer, RoomEffects out) {
        watchers.remove(peer);
        seated.set(seat, peer);
        out.peerChanges.add(new RoomEffects.PeerChange(peer, RoomEffects.PeerRole.PLAYER));
    }

    void watch(Peer peer, RoomEffects out) {
        watchers.add(peer);
        out.peerChanges.add(new RoomEffects.PeerChange(peer, RoomEffects.PeerRole.WATCHER));
    }

    void release(Peer peer, long now, RoomEffects out) {
        Integer seat = seatOf(peer);
        if (seat != null) {
            seated.set(seat, null);
            goneSince[seat] = now;
            rematchOffers.lapse(seat);
        }
        if (seat != null || watchers.remove(peer)) {
            out.peerChanges.add(new RoomEffects.PeerChange(peer, RoomEffects.PeerRole.GONE));
        }
    }

    /** Gives the time at which a seat with no peer lost it. */
    long goneSince(int seat) {
        return goneSince[seat];
    }

    long lag(int seat) {
        return lag[seat];
    }

    void setLag(int seat, long millis) {
        lag[seat] = millis;
    }

    RematchOffers rematchOffers() {
        return rematchOffers;
    }
}
