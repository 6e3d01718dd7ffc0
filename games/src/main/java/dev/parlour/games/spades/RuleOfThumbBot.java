package dev.parlour.games.spades;

import dev.parlour.game.Bot;
import dev.parlour.game.Budget;

/** The normal bot, which follows {@link BiddingRules} and {@link PlayingRules} and does not look ahead. */
final class RuleOfThumbBot implements Bot<SpadesMove, SpadesView> {
    @Override
    public SpadesMove move(SpadesView view, int seat, Budget budget) {
        Playout table = Playout.of(view, seat);
        return asMove(table, choose(table));
    }

    /** Chooses a move in the form that {@link Playout#move} takes. */
    static int choose(Playout table) {
        return table.isBidding() ? BiddingRules.bid(table) : PlayingRules.card(table);
    }

    static SpadesMove asMove(Playout table, int move) {
        return table.isBidding() ? new SpadesMove.Bid(move) : new SpadesMove.Play(Cards.DECK.get(move));
    }
}
