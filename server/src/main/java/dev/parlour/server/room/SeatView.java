package dev.parlour.server.room;

import dev.parlour.game.Viewer;
import dev.parlour.protocol.Payload;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Picks what a seat, or with null a watcher, may know of a started game. Updates and history both go through it. */
final class SeatView {
    private SeatView() {}

    static Payload view(RoomState state, @Nullable Integer seat) {
        boolean over = state.ended() != null;
        try {
            return state.match().view(new Viewer(seat, over));
        } catch (RuntimeException | StackOverflowError | AssertionError | LinkageError e) {
            if (over) {
                return Payload.of(Map.of()); // The result must get out even if the view is what broke the game.
            }
            throw e;
        }
    }

    static List<Integer> toMove(RoomState state, @Nullable Integer seat) {
        List<Integer> all = state.toMove();
        if (!state.match().hidesTurn()) {
            return all;
        }
        return seat != null && all.contains(seat) ? List.of(seat) : List.of();
    }
}
