package dev.parlour.server.room;

import dev.parlour.protocol.RequestId;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A request to create a room. It is idempotent: requests with the same key lead to the same room.
 *
 * @param key the idempotency key, which must include a secret, since the room's code follows from it
 * @param chat what a rematch takes over from the game before
 * @param seats the size of the table, where that is to be smaller than the game allows
 * @param reserved whether the places, which must fill the table, are kept for their players: those with no peer are
 *     invited, the game waits for all to join, and nobody can change who sits where
 * @param challenger the seat of the player who had the places kept, or null if no player did
 * @param tournament given if the room is a game of one
 */
public record RoomSpec(
        String key,
        GameTerms terms,
        boolean listed,
        @Nullable String rematchOf,
        List<Place> places,
        List<ChatLine> chat,
        @Nullable Integer seats,
        boolean reserved,
        @Nullable Integer challenger,
        @Nullable TournamentGame tournament) {

    /** Asks for a room whose other seats anyone may take. */
    public static RoomSpec ofInvite(String key, GameTerms terms, boolean listed, List<Place> places) {
        return new RoomSpec(key, terms, listed, null, places, List.of(), null, false, null, null);
    }

    /** Asks for a listed room for players whom the queue has matched. */
    public static RoomSpec ofPairing(String key, GameTerms terms, List<Place> places, @Nullable Integer seats) {
        return new RoomSpec(key, terms, true, null, places, List.of(), seats, false, null, null);
    }

    /** Asks for the operator's match or, with the challenger's seat, for a challenge. */
    public static RoomSpec ofKeptSeats(String key, GameTerms terms, List<Place> places, @Nullable Integer challenger) {
        return new RoomSpec(key, terms, false, null, places, List.of(), places.size(), true, challenger, null);
    }

    /** Asks for a tournament's game between these players, by seat. With one of the server's bots it is unrated. */
    public static RoomSpec ofTournament(String key, GameTerms terms, List<SeatedPlayer> players, TournamentGame game) {
        List<Place> places = IntStream.range(0, players.size())
                .mapToObj(seat -> new Place(seat, players.get(seat), null, null))
                .toList();
        GameTerms played = players.stream().anyMatch(SeatedPlayer::isServerBot) ? terms.unrated() : terms;
        return new RoomSpec(key, played, false, null, places, List.of(), places.size(), true, null, game);
    }

    /** A seat that is taken from the start, with the peer to tell and the request that this answers. */
    public record Place(
            int seat,
            SeatedPlayer player,
            @Nullable Peer peer,
            @Nullable RequestId re) {}
}
