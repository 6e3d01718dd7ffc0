package dev.parlour.games.spades;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What happens at the table. {@code timedOut} is true where the rules moved for a seat, and otherwise absent. */
public sealed interface SpadesEvent {
    /** A new hand, which only its own seat is sent. */
    record Dealt(List<String> cards) implements SpadesEvent {}

    /** A seat has bid. */
    record Bid(int seat, int tricks, @Nullable Boolean timedOut) implements SpadesEvent {}

    /** A seat has played a card. */
    record Played(int seat, String card, @Nullable Boolean timedOut) implements SpadesEvent {}

    /** A seat has taken the trick. */
    record TrickWon(int seat) implements SpadesEvent {}

    /** A hand is over, with its points and the new totals, both by team. */
    record HandScored(List<Integer> points, List<Integer> scores) implements SpadesEvent {}
}
