package dev.parlour.games.spades;

import dev.parlour.game.Bot;
import dev.parlour.game.Budget;
import dev.parlour.games.spades.SpadesView.Phase;
import dev.parlour.games.spades.SpadesView.PlayedCard;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * The easy bot. It bids its aces and kings, leads any card, and takes every trick that it can with its highest card,
 * even from its partner. It gives no thought to bags or to nil.
 */
final class BeginnerBot implements Bot<SpadesMove, SpadesView> {
    private final RandomGenerator random;

    BeginnerBot(RandomGenerator random) {
        this.random = random;
    }

    @Override
    public SpadesMove move(SpadesView view, int seat, Budget budget) {
        if (view.phase() == Phase.BIDDING) {
            long high = view.hand().stream()
                    .filter(card -> card.startsWith("A") || card.startsWith("K"))
                    .count();
            return new SpadesMove.Bid(Math.max(1, (int) high + random.nextInt(2)));
        }
        List<String> cards = view.playable();
        if (view.trick().isEmpty()) {
            return new SpadesMove.Play(cards.get(random.nextInt(cards.size())));
        }
        String best = PlayedCard.best(view.trick()).card();
        return new SpadesMove.Play(cards.stream()
                .filter(card -> Cards.beats(card, best))
                .max(Cards.BY_STRENGTH)
                .orElseGet(() -> Collections.min(cards, Cards.BY_STRENGTH)));
    }
}
