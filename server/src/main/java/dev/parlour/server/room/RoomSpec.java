package dev.parlour.server.room;

import dev.parlour.protocol.RequestId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A wish for a room. Wishes with the same key are the same wish, and lead to one room however often they are made.
 *
 * @param key holds a secret, since the room's code follows from it
 * @param chat what a rematch takes over from the game before
 */
public record RoomSpec(
        String key,
        GameTerms terms,
        boolean listed,
        @Nullable String rematchOf,
        List<Place> places,
        List<ChatLine> chat) {

    public RoomSpec(String key, GameTerms terms, boolean listed, @Nullable String rematchOf, List<Place> places) {
        this(key, terms, listed, rematchOf, places, List.of());
    }

    /** A seat that is taken from the start, with the peer to tell and the request that this answers. */
    public record Place(
            int seat,
            SeatedPlayer player,
            @Nullable Peer peer,
            @Nullable RequestId re) {}
}
