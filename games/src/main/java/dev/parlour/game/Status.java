package dev.parlour.game;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The status of a game: which seats may move, or how it ended. */
public sealed interface Status {

    /** These seats may move: one in a game of turns, several when they choose at once. */
    record ToMove(List<Integer> seats) implements Status {}

    /**
     * The game is over, with no winner in a draw. The reason is a word in {@code snake_case}.
     *
     * @param places by seat, lower for better; null where the winner, or the lack of one, says it all
     */
    record Over(
            @Nullable Integer winner,
            String reason,
            @Nullable List<Integer> places) implements Status {
        /** Makes an end with one winner, or a draw. */
        public Over(@Nullable Integer winner, String reason) {
            this(winner, reason, null);
        }
    }

    /** Says that these seats may move. */
    static Status toMove(int... seats) {
        Integer[] boxed = new Integer[seats.length];
        Arrays.setAll(boxed, index -> seats[index]);
        return new ToMove(List.of(boxed));
    }

    /** Says that a seat has won, and with it any partners. */
    static Status won(int seat, String reason) {
        return new Over(seat, reason);
    }

    /** Says that the game is drawn. */
    static Status drawn(String reason) {
        return new Over(null, reason);
    }

    /** Ranks the seats. Each has a place, lower for better, and those who tie have the same. */
    static Status ranked(List<Integer> places, String reason) {
        List<Integer> order = places.stream().distinct().sorted().toList();
        List<Integer> fromOne =
                places.stream().map(place -> order.indexOf(place) + 1).toList();
        int first = fromOne.indexOf(1);
        return new Over(first == fromOne.lastIndexOf(1) ? first : null, reason, fromOne);
    }

    /** Ranks the seats by their scores, the highest first. */
    static Status byScore(List<Integer> scores, String reason) {
        return ranked(scores.stream().map(score -> -score).toList(), reason);
    }
}
