package dev.parlour.server.room;

import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The seats that want to play again, and the game that came of it. */
final class RematchOffers {
    private final SortedSet<Integer> seats;
    private final boolean lasting;
    private boolean agreed;
    private @Nullable String rematch;

    RematchOffers(RoomState state, RoomNotes notes) {
        seats = new TreeSet<>(notes.rematchOffers());
        lasting = state.terms().correspondence();
        rematch = notes.rematch();
    }

    List<Integer> seats() {
        return List.copyOf(seats);
    }

    /** Says whether the new room has been asked for, and the answer is awaited. */
    boolean areAgreed() {
        return agreed;
    }

    void agree(RoomEffects out) {
        agreed = true;
        store(out);
    }

    void add(int seat, RoomEffects out) {
        seats.add(seat);
        store(out);
    }

    void clear(RoomEffects out) {
        seats.clear();
        agreed = false;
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
            out.notes().rematchOffers = agreed ? List.of() : seats();
        }
    }
}
