package dev.parlour.game;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The status of a game: which seats may move, or how it ended. */
public sealed interface Status {

    /** These seats may move: one in a game of turns, several when they choose at once. */
    record ToMove(List<Integer> seats) implements Status {}

    /** The game is over, with no winner in a draw. The reason is a word in {@code snake_case}. */
    record Over(@Nullable Integer winner, String reason) implements Status {}

    /** Says that these seats may move. */
    static Status toMove(int... seats) {
        Integer[] boxed = new Integer[seats.length];
        Arrays.setAll(boxed, index -> seats[index]);
        return new ToMove(List.of(boxed));
    }

    /** Says that a seat has won. */
    static Status won(int seat, String reason) {
        return new Over(seat, reason);
    }

    /** Says that the game is drawn. */
    static Status drawn(String reason) {
        return new Over(null, reason);
    }
}
