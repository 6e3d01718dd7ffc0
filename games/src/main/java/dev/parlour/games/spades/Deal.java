package dev.parlour.games.spades;

import static dev.parlour.games.spades.Spades.SEATS;

import dev.parlour.games.spades.SpadesView.PlayedCard;
import dev.parlour.games.spades.SpadesView.Trick;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One hand of the game, from the deal to the last trick.
 *
 * @param hands the cards that each seat still holds
 * @param bids in the order made, from the dealer's left
 * @param tricks those that are finished
 * @param trick the cards on the table
 */
record Deal(int dealer, List<List<String>> hands, List<Integer> bids, List<Trick> tricks, List<PlayedCard> trick) {
    Deal(int dealer, List<List<String>> hands) {
        this(dealer, hands, List.of(), List.of(), List.of());
    }

    boolean isBidding() {
        return bids.size() < SEATS;
    }

    boolean isFinished() {
        return tricks.size() == Spades.TRICKS;
    }

    int toMove() {
        Trick last = lastTrick();
        int leader = last == null ? dealer + 1 : last.winner();
        return (leader + bids.size() + trick.size()) % SEATS;
    }

    @Nullable
    Trick lastTrick() {
        return tricks.isEmpty() ? null : tricks.get(tricks.size() - 1);
    }

    @Nullable
    Integer bidOf(int seat) {
        int turn = Math.floorMod(seat - dealer - 1, SEATS);
        return turn < bids.size() ? bids.get(turn) : null;
    }

    List<Integer> tricksTaken() {
        return Spades.bySeat(seat ->
                (int) tricks.stream().filter(each -> each.winner() == seat).count());
    }

    List<PlayedCard> played() {
        return Stream.concat(tricks.stream().flatMap(each -> each.cards().stream()), trick.stream())
                .toList();
    }

    Deal bid(int bid) {
        return new Deal(dealer, hands, append(bids, bid), tricks, trick);
    }

    Deal play(String card) {
        List<List<String>> left = Spades.bySeat(seat ->
                hands.get(seat).stream().filter(held -> !held.equals(card)).toList());
        List<PlayedCard> table = append(trick, new PlayedCard(toMove(), card));
        return table.size() < SEATS
                ? new Deal(dealer, left, bids, tricks, table)
                : new Deal(
                        dealer,
                        left,
                        bids,
                        append(tricks, new Trick(table, PlayedCard.best(table).seat())),
                        List.of());
    }

    static <T> List<T> append(List<T> list, T last) {
        return Stream.concat(list.stream(), Stream.of(last)).toList();
    }
}
