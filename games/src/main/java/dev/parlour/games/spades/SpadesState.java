package dev.parlour.games.spades;

import dev.parlour.game.Viewer;
import dev.parlour.games.spades.SpadesView.Phase;
import dev.parlour.games.spades.SpadesView.PlayedCard;
import dev.parlour.games.spades.SpadesView.Trick;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game of Spades: the hand in play, and the score sheet.
 *
 * @param timed whether turns have a time limit
 * @param deal the hand in play, or once the game is over, the last one
 */
record SpadesState(
        Spades.Options options,
        boolean timed,
        Deal deal,
        @Nullable Trick lastTrick,
        List<HandScore> sheet) {
    static final int LOSING_SCORE = -200;

    SpadesState with(Deal next) {
        return new SpadesState(options, timed, next, next.tricks().isEmpty() ? lastTrick : next.lastTrick(), sheet);
    }

    /** Adds the finished hand to the sheet. */
    SpadesState scored() {
        List<Integer> bids = Spades.bySeat(seat -> Objects.requireNonNull(deal.bidOf(seat)));
        HandScore score = HandScore.of(bids, deal.tricksTaken(), bags());
        return new SpadesState(options, timed, deal, lastTrick, Deal.append(sheet, score));
    }

    List<Integer> scores() {
        return Stream.of(0, 1)
                .map(team ->
                        sheet.stream().mapToInt(hand -> hand.points().get(team)).sum())
                .toList();
    }

    List<Integer> bags() {
        return Stream.of(0, 1)
                .map(team ->
                        sheet.stream().mapToInt(hand -> hand.bags().get(team)).sum() % HandScore.BAG_LIMIT)
                .toList();
    }

    /** Gives the reason for which the game is over, if it is. */
    Optional<String> ending() {
        int high = Collections.max(scores());
        int low = Collections.min(scores());
        if (high == low) {
            return Optional.empty();
        }
        if (high >= options.target()) {
            return Optional.of("target_reached");
        }
        if (low <= LOSING_SCORE) {
            return Optional.of("fell_too_low");
        }
        Integer limit = options.hands();
        return limit != null && sheet.size() >= limit ? Optional.of("hands_played") : Optional.empty();
    }

    SpadesView view(Viewer viewer) {
        boolean over = deal.isFinished();
        Integer seat = viewer.seat();
        List<PlayedCard> played = deal.played();
        return new SpadesView(
                over ? Phase.OVER : deal.isBidding() ? Phase.BIDDING : Phase.PLAYING,
                over ? sheet.size() : sheet.size() + 1,
                deal.dealer(),
                seat == null ? List.of() : deal.hands().get(seat),
                viewer.gameOver() ? deal.hands() : null,
                Stream.of(0, 1, 2, 3).<@Nullable Integer>map(deal::bidOf).toList(),
                deal.tricksTaken(),
                deal.trick(),
                played,
                lastTrick,
                played.stream().anyMatch(each -> Cards.isSpade(each.card())),
                scores(),
                bags(),
                sheet,
                options.target());
    }
}
