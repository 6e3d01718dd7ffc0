package dev.parlour.server.cluster;

import dev.parlour.protocol.RequestId;
import dev.parlour.server.room.ChatLine;
import dev.parlour.server.room.GameTerms;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.RoomSpec;
import dev.parlour.server.room.SeatedPlayer;
import dev.parlour.server.room.TournamentGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link RoomSpec} as it is sent between nodes, with ids for its peers. Its components' names are wire format. */
record RemoteRoomSpec(
        String key,
        GameTerms terms,
        boolean listed,
        @Nullable String rematchOf,
        List<Seat> seats,
        @Nullable List<ChatLine> chat,
        @Nullable Integer size,
        @Nullable Boolean reserved,
        @Nullable Integer challenger,
        @Nullable TournamentGame tournament) {
    record Seat(
            int seat,
            SeatedPlayer entrant,
            @Nullable PeerId peer,
            @Nullable RequestId re) {}

    static RemoteRoomSpec of(RoomSpec spec, PeerRegistry peers) {
        List<Seat> seats = new ArrayList<>();
        for (RoomSpec.Place place : spec.places()) {
            PeerId peer = place.peer() == null
                    ? null
                    : peers.idOf(place.peer(), place.player().player());
            seats.add(new Seat(place.seat(), place.player(), peer, place.re()));
        }
        return new RemoteRoomSpec(
                spec.key(),
                spec.terms(),
                spec.listed(),
                spec.rematchOf(),
                seats,
                spec.chat(),
                spec.seats(),
                spec.reserved() ? true : null,
                spec.challenger(),
                spec.tournament());
    }

    RoomSpec toSpec(Function<PeerId, Peer> proxies) {
        List<RoomSpec.Place> places = new ArrayList<>();
        for (Seat seat : seats) {
            places.add(new RoomSpec.Place(
                    seat.seat(), seat.entrant(), seat.peer() == null ? null : proxies.apply(seat.peer()), seat.re()));
        }
        return new RoomSpec(
                key,
                terms,
                listed,
                rematchOf,
                places,
                Objects.requireNonNullElse(chat, List.of()),
                size,
                reserved != null,
                challenger,
                tournament);
    }

    Stream<PeerId> peers() {
        return seats.stream().map(Seat::peer).filter(Objects::nonNull);
    }
}
