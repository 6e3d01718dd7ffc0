package dev.parlour.match;

import dev.parlour.game.Status;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Who plays with whom.
 *
 * @param bySeat each seat's team; where a game has no teams, each seat is a team of its own
 */
public record Teams(List<Integer> bySeat) {
    /** The {@link #score} of a draw. */
    static final double LEVEL = 0.5;

    /** Makes the teams of a game in which everyone plays alone. */
    public static Teams none(int seats) {
        return new Teams(IntStream.range(0, seats).boxed().toList());
    }

    public int seats() {
        return bySeat.size();
    }

    /** Says whether any two seats are partners. */
    public boolean exist() {
        return bySeat.stream().distinct().count() < seats();
    }

    /** Gives a seat's team as clients are told it, which is null where nobody has a partner. */
    public @Nullable Integer shown(int seat) {
        return exist() ? bySeat.get(seat) : null;
    }

    /** Says whether two seats are the same, or partners. */
    public boolean together(int seat, int other) {
        return bySeat.get(seat).equals(bySeat.get(other));
    }

    /** Says whether every seat has the same place as its partners. */
    public boolean sharePlaces(List<Integer> places) {
        return IntStream.range(0, seats())
                .allMatch(seat -> places.get(seat).equals(places.get(bySeat.indexOf(bySeat.get(seat)))));
    }

    /**
     * Scores an end for a seat as the share of its opponents that it beat, with a tie worth half. Where the end names only
     * a winner, that team has 1 and all others 0. The end may be that of a table with fewer seats.
     */
    double score(Status.Over over, int seat) {
        List<Integer> places = over.places();
        Integer winner = over.winner();
        if (places == null) {
            return winner == null ? LEVEL : together(seat, winner) ? 1 : 0;
        }
        return IntStream.range(0, places.size())
                .filter(other -> !together(seat, other))
                .mapToDouble(other -> LEVEL + LEVEL * Integer.signum(places.get(other) - places.get(seat)))
                .average()
                .orElse(LEVEL);
    }

    /** Completes the end that the rules gave, so that it has places, and a winner only if one seat alone is first. */
    public Status.Over complete(Status.Over over) {
        List<Integer> places = over.places();
        Integer winner = over.winner();
        if (winner != null && (winner < 0 || winner >= seats())) {
            throw new IllegalStateException(
                    "The game has " + seats() + " seats, but gives the win to seat " + winner + ".");
        }
        if (places == null && winner == null && seats() == 1) {
            return over; // A lone player who has not won is not first.
        }
        if (places == null) {
            return rank(seat -> winner == null || together(seat, winner), over.reason());
        }
        if (places.size() != seats()) {
            throw new IllegalStateException("The game has " + seats() + " seats, but gives the places " + places + ".");
        }
        return (Status.Over) Status.ranked(places, over.reason());
    }

    /** Gives the end in which these seats and their partners are last, and all others first. */
    public Status.Over lostBy(List<Integer> losers, String reason) {
        return seats() == 1
                ? new Status.Over(null, reason)
                : rank(seat -> losers.stream().noneMatch(loser -> together(seat, loser)), reason);
    }

    /** Gives the smallest step by which all can move round the table and keep their partners. */
    public int rotation() {
        return IntStream.range(1, seats())
                .filter(this::keepsPartners)
                .findFirst()
                .orElse(0);
    }

    private boolean keepsPartners(int step) {
        for (int seat = 0; seat < seats(); seat++) {
            for (int other = 0; other < seat; other++) {
                if (together(seat, other) != together((seat + step) % seats(), (other + step) % seats())) {
                    return false;
                }
            }
        }
        return true;
    }

    private Status.Over rank(IntPredicate isFirst, String reason) {
        List<Integer> places = IntStream.range(0, seats())
                .mapToObj(seat -> isFirst.test(seat) ? 1 : 2)
                .toList();
        return (Status.Over) Status.ranked(places, reason);
    }
}
