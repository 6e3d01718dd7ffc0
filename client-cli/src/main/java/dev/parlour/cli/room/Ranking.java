package dev.parlour.cli.room;

import dev.parlour.protocol.Result;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Reads a result by its places. A result that an earlier release stored has only a winner. */
public record Ranking(Result result) {
    /** Returns the seats that are first, or none if nobody is ahead of anybody. */
    public List<Integer> winners() {
        Integer winner = result.winner();
        if (winner != null) {
            return List.of(winner);
        }
        List<Integer> places = places();
        return lastPlace() < 2
                ? List.of()
                : IntStream.range(0, places.size())
                        .filter(seat -> places.get(seat) == 1)
                        .boxed()
                        .toList();
    }

    /** Returns whether there is more to tell than who won and who lost. */
    public boolean isGraded() {
        return lastPlace() > 2;
    }

    /** Returns a seat's place in a graded result, such as "2nd". */
    public String ordinal(int seat) {
        int place = places().get(seat);
        int last = place / 10 % 10 == 1 ? 0 : place % 10;
        return place + (last >= 1 && last <= 3 ? List.of("st", "nd", "rd").get(last - 1) : "th");
    }

    /** Returns the places by seat, or none if the result has none. */
    public List<Integer> places() {
        return Objects.requireNonNullElse(result.places(), List.of());
    }

    private int lastPlace() {
        return places().stream().mapToInt(Integer::intValue).max().orElse(0);
    }
}
