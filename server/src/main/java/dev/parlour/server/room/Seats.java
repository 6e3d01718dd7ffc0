package dev.parlour.server.room;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Who sits where in a room, and what each seat has done. */
final class Seats {
    private final List<SeatState> all;
    private @Nullable String creatorId;

    Seats(int size) {
        all = new ArrayList<>(size);
        while (all.size() < size) {
            all.add(new SeatState());
        }
    }

    int size() {
        return all.size();
    }

    SeatState get(int seat) {
        return all.get(seat);
    }

    List<SeatState> all() {
        return all;
    }

    void put(int seat, @Nullable SeatedPlayer player) {
        SeatState state = get(seat);
        if (state.player != null && (player == null || !player.id().equals(state.player.id()))) {
            // Otherwise the next player could find out the last move by trying which one counts as sent again.
            state.moves = state.moves.withoutLast();
        }
        state.player = player;
        if (creatorId == null && player != null && !player.isServerBot()) {
            creatorId = player.id();
        }
    }

    List<RoomSnapshot.Seat> snapshot() {
        return all.stream()
                .map(seat -> new RoomSnapshot.Seat(seat.player, seat.turnBegan, seat.moves, seat.forfeited))
                .toList();
    }

    void restore(List<RoomSnapshot.Seat> snapshot) {
        all.clear();
        for (RoomSnapshot.Seat kept : snapshot) {
            SeatState seat = new SeatState();
            seat.player = kept.entrant();
            seat.turnBegan = kept.turnBegan();
            seat.moves = kept.moves();
            seat.forfeited = kept.forfeited();
            all.add(seat);
        }
    }

    void removeFree() {
        all.removeIf(seat -> seat.player == null);
    }

    @Nullable
    SeatedPlayer at(int seat) {
        return get(seat).player;
    }

    SeatedPlayer player(int seat) {
        return Objects.requireNonNull(at(seat), "The seat is free");
    }

    List<Integer> taken() {
        return where(seat -> at(seat) != null);
    }

    List<Integer> free() {
        return where(seat -> at(seat) == null);
    }

    /** Gives the seats of everyone but the server's own bots. */
    List<Integer> people() {
        return where(seat -> at(seat) != null && !player(seat).isServerBot());
    }

    List<Integer> forfeited() {
        return where(this::hasForfeited);
    }

    boolean hasForfeited(int seat) {
        return get(seat).forfeited != null;
    }

    List<Integer> where(IntPredicate test) {
        List<Integer> found = new ArrayList<>(size());
        for (int seat = 0; seat < size(); seat++) {
            if (test.test(seat)) {
                found.add(seat);
            }
        }
        return found;
    }

    int serverBots() {
        int count = 0;
        for (SeatState seat : all) {
            count += seat.player != null && seat.player.isServerBot() ? 1 : 0;
        }
        return count;
    }

    OptionalInt of(String playerId) {
        for (int seat = 0; seat < size(); seat++) {
            SeatedPlayer player = at(seat);
            if (player != null && player.id().equals(playerId)) {
                return OptionalInt.of(seat);
            }
        }
        return OptionalInt.empty();
    }

    /** Gives the seat of whoever opened the room or, if they have left, of the first other person. */
    OptionalInt creator() {
        OptionalInt own = creatorId == null ? OptionalInt.empty() : of(creatorId);
        return own.isPresent()
                ? own
                : people().stream().mapToInt(Integer::intValue).findFirst();
    }

    /** Numbers a seat's turn. Its moves, the turns that a timer ended and every takeback raise it, and it never falls. */
    int turn(int seat) {
        return get(seat).moves.count();
    }

    /** Counts the turns that a seat has had in the game as it stands. */
    int turnsPlayed(int seat) {
        return turn(seat) - get(seat).voidTurns;
    }

    /** Counts the turns that all seats have had in the game as it stands. */
    int turnsPlayed() {
        return IntStream.range(0, size()).map(this::turnsPlayed).sum();
    }

    /** Takes a seat back to so many turns played, under a new number, so that a move still on its way is stale. */
    void rewind(int seat, int turnsPlayed) {
        SeatState state = get(seat);
        state.moves = state.moves.plusMissedTurn();
        state.voidTurns = state.moves.count() - turnsPlayed;
    }
}
