package dev.parlour.server.room;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is stored beside a room's journal. It has no bearing on the game, and unlike the journal it may still change
 * after the end.
 *
 * @param rematchOffers those that outlast their makers' connections
 * @param rematch the code of the game that followed
 */
public record RoomNotes(
        List<ChatLine> chat,
        List<Integer> rematchOffers,
        @Nullable String rematch) {

    public static final RoomNotes NONE = new RoomNotes(List.of(), List.of(), null);

    /** What one command did to the notes, and to what the lists of rooms say of this one. */
    public static final class Changes {
        final List<ChatLine> added = new ArrayList<>();
        final List<ChatLine> dropped = new ArrayList<>();

        @Nullable
        List<Integer> rematchOffers;

        @Nullable
        Boolean listed;

        @Nullable
        List<Integer> toMove;

        public List<ChatLine> added() {
            return added;
        }

        public List<ChatLine> dropped() {
            return dropped;
        }

        /** Gives the offers that now stand, or null if they are as before. */
        public @Nullable List<Integer> rematchOffers() {
            return rematchOffers;
        }

        /** Says whether the room is now in the list, or gives null if that is as before. */
        public @Nullable Boolean listed() {
            return listed;
        }

        /** Gives the seats that are now to move in a game by correspondence, or null if they are as before. */
        public @Nullable List<Integer> toMove() {
            return toMove;
        }
    }
}
