package dev.parlour.server.cluster;

import dev.parlour.protocol.RequestId;
import dev.parlour.server.room.ChatLine;
import dev.parlour.server.room.Entrant;
import dev.parlour.server.room.Opening;
import dev.parlour.server.room.Peer;
import dev.parlour.server.room.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An {@link Opening} as it travels, with ids for its peers. */
record Seats(
        String key,
        Terms terms,
        boolean listed,
        @Nullable String rematchOf,
        List<Seat> seats,
        @Nullable List<ChatLine> chat) {
    record Seat(
            int seat,
            Entrant entrant,
            @Nullable PeerId peer,
            @Nullable RequestId re) {}

    static Seats of(Opening opening, PeerBook book) {
        List<Seat> seats = new ArrayList<>();
        for (Opening.Place place : opening.places()) {
            PeerId peer = place.peer() == null
                    ? null
                    : book.idOf(place.peer(), place.entrant().player());
            seats.add(new Seat(place.seat(), place.entrant(), peer, place.re()));
        }
        return new Seats(opening.key(), opening.terms(), opening.listed(), opening.rematchOf(), seats, opening.chat());
    }

    Opening opening(Function<PeerId, Peer> proxies) {
        List<Opening.Place> places = new ArrayList<>();
        for (Seat seat : seats) {
            places.add(new Opening.Place(
                    seat.seat(), seat.entrant(), seat.peer() == null ? null : proxies.apply(seat.peer()), seat.re()));
        }
        return new Opening(key, terms, listed, rematchOf, places, Objects.requireNonNullElse(chat, List.of()));
    }

    Stream<PeerId> peers() {
        return seats.stream().map(Seat::peer).filter(Objects::nonNull);
    }
}
