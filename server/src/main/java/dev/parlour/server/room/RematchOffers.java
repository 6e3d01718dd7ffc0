package dev.parlour.server.room;

import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The seats that want to play again, and the game that came of it. */
final class RematchOffers {
    private final SortedSet<Integer> seats;
    private final int size;
    private final boolean lasting;
    private @Nullable String rematch;

    RematchOffers(RoomState state, RoomNotes notes) {
        seats = new TreeSet<>(notes.rematchOffers());
        size = state.size();
        lasting = state.terms().correspondence();
        rematch = notes.rematch();
    }

    List<Integer> seats() {
        return List.copyOf(seats);
    }

    boolean areUnanimous() {
        return seats.size() == size;
    }

    void add(int seat, RoomEffects out) {
        seats.add(seat);
        store(out);
    }

    void clear(RoomEffects out) {
        seats.clear();
        store(out);
    }

    /** Withdraws the offer of a player who is no longer waiting for a live game, and says whether there was one. */
    boolean lapse(int seat) {
        return !lasting && seats.remove(seat);
    }

    @Nullable
    String rematch() {
        return rematch;
    }

    void continuedAs(String code) {
        rematch = code;
    }

    /** Once all agree the offers are spent, whether or not the new room opens. */
    private void store(RoomEffects out) {
        if (lasting) {
            out.notes().rematchOffers = areUnanimous() ? List.of() : seats();
        }
    }
}
