package dev.parlour.games.snakes;

import java.util.random.RandomGenerator;

/** The easy bot. It roams, notices only food that is near, dodges late, and now and then too late. */
final class WanderingTactic implements Tactic {
    private static final int SIGHT = 6;
    private static final double WHIM = 0.03;
    private static final double LAPSE = 0.3;

    private final RandomGenerator random;

    WanderingTactic(RandomGenerator random) {
        this.random = random;
    }

    @Override
    public double value(Outlook outlook, Direction to) {
        double value = -Math.min(SIGHT, outlook.distanceToFood(outlook.next(to))) + random.nextDouble(0.1);
        if (to != outlook.heading()) {
            return value + (random.nextDouble() < WHIM ? 1 : 0);
        }
        return random.nextDouble() < LAPSE ? Double.MAX_VALUE : value + 0.5;
    }
}
