package dev.parlour.games.spades;

import dev.parlour.game.Viewer;
import dev.parlour.games.spades.SpadesView.Phase;
import dev.parlour.games.spades.SpadesView.PlayedCard;
import dev.parlour.games.spades.SpadesView.Trick;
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
    private static final int LOSING_SCORE = -200;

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
        return Spades.byTeam(
                team -> sheet.stream().mapToInt(hand -> hand.points().get(team)).sum());
    }

    List<Integer> bags() {
        return Spades.byTeam(
                team -> sheet.stream().mapToInt(hand -> hand.bags().get(team)).sum() % HandScore.BAG_LIMIT);
    }

    /** Gives the reason for which the game is over, if it is. */
    Optional<String> ending() {
        List<Integer> scores = scores();
        return Optional.ofNullable(ending(options, scores.get(0), scores.get(1), sheet.size()));
    }

    /** Gives the reason for which these scores end a game after so many hands, or null if it goes on. */
    static @Nullable String ending(Spades.Options options, int score, int otherScore, int hands) {
        if (score == otherScore) {
            return null;
        }
        if (Math.max(score, otherScore) >= options.target()) {
            return "target_reached";
        }
        if (Math.min(score, otherScore) <= LOSING_SCORE) {
            return "fell_too_low";
        }
        Integer limit = options.hands();
        return limit != null && hands >= limit ? "hands_played" : null;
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
