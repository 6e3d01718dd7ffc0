package dev.parlour.games.spades;

import dev.parlour.game.Bot;
import dev.parlour.game.Budget;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * The hard bot. It guesses the hidden hands many times, plays each guess out after each of its moves, and takes the
 * move that does best on average. In a playout every seat follows the rules of thumb, so none acts on cards that it
 * could not see. A node of the budget is one playout.
 */
final class SamplingBot implements Bot<SpadesMove, SpadesView> {
    /** More guesses than this would seldom change a move, and would keep the table waiting. */
    private static final int MAX_DEALS = 1000;

    /** What a bag is taken to cost before its penalty is due. */
    private static final int BAG_COST = 7;

    private static final double POINTS_PER_HAND = 55;
    private static final double SWING_PER_HAND = 55;

    private final Spades.Options options;
    private final RandomGenerator random;

    SamplingBot(Spades.Options options, RandomGenerator random) {
        this.options = options;
        this.random = random;
    }

    @Override
    public SpadesMove move(SpadesView view, int seat, Budget budget) {
        Playout seen = Playout.of(view, seat);
        int[] moves = candidates(seen);
        double[] totals = new double[moves.length];
        DealSampler sampler = new DealSampler(view, seen, random);
        Playout guess = new Playout();
        Playout table = new Playout();
        for (long deals = 0; moves.length > 1 && deals < MAX_DEALS && !budget.spent(deals * moves.length); deals++) {
            sampler.sample(guess);
            for (int index = 0; index < moves.length; index++) {
                table.copyFrom(guess);
                table.move(moves[index]);
                while (table.unplayed() != 0) {
                    table.move(RuleOfThumbBot.choose(table));
                }
                totals[index] += value(view, table, seat % 2);
            }
        }
        int best = 0;
        for (int index = 1; index < moves.length; index++) {
            best = totals[index] > totals[best] ? index : best;
        }
        return RuleOfThumbBot.asMove(seen, moves[best]);
    }

    /** Lists the moves worth trying. That of the rules of thumb is first, so it wins a tie. */
    private static int[] candidates(Playout seen) {
        IntStream others;
        if (seen.isBidding()) {
            int tricks = (int) Math.round(BiddingRules.expectedTricks(seen.hand(seen.toMove())));
            others = IntStream.of(0, tricks - 2, tricks - 1, tricks, tricks + 1, tricks + 2)
                    .filter(bid -> bid >= 0 && bid <= Spades.TRICKS);
        } else {
            // Of two neighbours in a suit, one is as good as the other.
            long cards = seen.playable();
            others = IntStream.range(0, Cards.DECK.size())
                    .filter(card -> CardSets.has(cards, card) && !CardSets.has(cards & CardSets.above(card), card + 1));
        }
        return IntStream.concat(IntStream.of(RuleOfThumbBot.choose(seen)), others)
                .distinct()
                .toArray();
    }

    /** Estimates a team's chance of winning the game after a finished hand. */
    private double value(SpadesView view, Playout table, int team) {
        int ourBags = view.bags().get(team) + bags(table, team);
        int theirBags = view.bags().get(1 - team) + bags(table, 1 - team);
        int ours = score(view, table, team);
        int theirs = score(view, table, 1 - team);
        // A little weight on the points keeps the bot playing sensibly when the game is already decided.
        double tieBreak = (ours - theirs) * 1e-4;
        if (SpadesState.ending(options, ours, theirs, view.handNumber()) != null) {
            return (ours > theirs ? 1 : 0) + tieBreak;
        }
        double handsLeft = Math.max(1, (options.target() - Math.max(ours, theirs)) / POINTS_PER_HAND);
        double lead = ours - theirs - BAG_COST * (ourBags % HandScore.BAG_LIMIT - theirBags % HandScore.BAG_LIMIT);
        return 1 / (1 + Math.exp(-lead / (SWING_PER_HAND * Math.sqrt(handsLeft)))) + tieBreak;
    }

    private static int bags(Playout table, int team) {
        return HandScore.bags(table.bid(team), table.tricks(team), table.bid(team + 2), table.tricks(team + 2));
    }

    private static int score(SpadesView view, Playout table, int team) {
        return view.scores().get(team)
                + HandScore.points(
                        table.bid(team),
                        table.tricks(team),
                        table.bid(team + 2),
                        table.tricks(team + 2),
                        view.bags().get(team));
    }
}
