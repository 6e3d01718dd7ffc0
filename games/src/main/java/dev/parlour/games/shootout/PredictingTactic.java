package dev.parlour.games.shootout;

import java.util.List;
import java.util.random.RandomGenerator;

/** The hard bot's tactic: it studies each choice that the opponent has shown, and counters the one it expects next. */
final class PredictingTactic implements ChoiceTactic {
    /** A prediction closer to 50% than this shows no habit, and acting on it would only make the bot predictable. */
    private static final double MIN_BIAS = 0.07;

    private final RandomGenerator random;
    private final OpponentModel model = new OpponentModel();
    private List<ObservedChoice> learned = List.of();
    private int match;
    private boolean ended;

    PredictingTactic(RandomGenerator random) {
        this.random = random;
    }

    @Override
    public int choose(ShootoutView view, int seat) {
        observe(view, seat);
        Integer attacker = view.attacker();
        if (attacker == null) {
            return random.nextInt(2);
        }
        double second = model.chanceOfSecond(match, Decision.in(view.round(), attacker != seat));
        if (Math.abs(second - 0.5) < MIN_BIAS) {
            return random.nextInt(2);
        }
        int expected = second > 0.5 ? 1 : 0;
        return attacker == seat ? 1 - expected : expected;
    }

    @Override
    public void observe(ShootoutView view, int seat) {
        boolean over = view.phase() == ShootoutView.Phase.OVER;
        List<ObservedChoice> seen = ObservedChoice.of(match, view, 1 - seat);
        // The end of a match may have been missed, or be shown twice, so the view has to tell which match this is.
        boolean carriesOn =
                seen.size() >= learned.size() && seen.subList(0, learned.size()).equals(learned);
        if (!carriesOn || (ended && !over)) {
            learned = List.of();
            seen = ObservedChoice.of(++match, view, 1 - seat);
        }
        seen.subList(learned.size(), seen.size()).forEach(model::add);
        learned = seen;
        ended = over;
    }
}
