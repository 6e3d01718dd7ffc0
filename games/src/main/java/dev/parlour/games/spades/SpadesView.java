package dev.parlour.games.spades;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The table as one viewer sees it. Team 0 is seats 0 and 2.
 *
 * @param handNumber from 1
 * @param hand the viewer's own cards, sorted; empty for a watcher
 * @param hands everyone's cards, only after the game and in a replay
 * @param bids by seat, null until made
 * @param tricks taken in this hand, by seat
 * @param trick the cards on the table
 * @param played this hand's cards in order, with those on the table
 * @param lastTrick the latest finished trick, even if it was in the hand before
 * @param scores by team
 * @param bags by team, since its last penalty
 * @param sheet the finished hands
 */
public record SpadesView(
        Phase phase,
        int handNumber,
        int dealer,
        List<String> hand,
        @Nullable List<List<String>> hands,
        List<@Nullable Integer> bids,
        List<Integer> tricks,
        List<PlayedCard> trick,
        List<PlayedCard> played,
        @Nullable Trick lastTrick,
        boolean spadesBroken,
        List<Integer> scores,
        List<Integer> bags,
        List<HandScore> sheet,
        int target) {

    /** What the table is doing. */
    public enum Phase {
        BIDDING,
        PLAYING,
        OVER
    }

    /** A card, and who played it. */
    public record PlayedCard(int seat, String card) {
        /** Gives the card that is winning a trick. */
        static PlayedCard best(List<PlayedCard> trick) {
            return trick.stream()
                    .reduce((best, next) -> Cards.beats(next.card(), best.card()) ? next : best)
                    .orElseThrow();
        }
    }

    /** A finished trick, and the seat that took it. */
    public record Trick(List<PlayedCard> cards, int winner) {}

    /** Lists the cards that the viewer may play when it is their turn to play one. */
    public List<String> playable() {
        List<String> allowed = hand.stream()
                .filter(card -> trick.isEmpty()
                        ? spadesBroken || !Cards.isSpade(card)
                        : Cards.suit(card).equals(Cards.suit(trick.get(0).card())))
                .toList();
        return allowed.isEmpty() ? hand : allowed;
    }
}
