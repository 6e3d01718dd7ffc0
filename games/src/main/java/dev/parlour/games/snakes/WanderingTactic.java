package dev.parlour.games.snakes;

import java.util.random.RandomGenerator;

/** The easy bot. It roams, notices only food that is near, and dodges late and now and then not at all. */
final class WanderingTactic implements Tactic {
    private static final int SIGHT = 7;
    private static final double CHANCE_OF_IDLE_TURN = 0.03;
    private static final double CHANCE_OF_DISTRACTION = 0.15;

    private final RandomGenerator random;

    WanderingTactic(RandomGenerator random) {
        this.random = random;
    }

    @Override
    public double value(Outlook outlook, Direction to) {
        double value = -Math.min(SIGHT, outlook.distanceToFood(outlook.next(to))) + random.nextDouble(0.1);
        if (to == outlook.heading()) {
            return value + 0.5;
        }
        return random.nextDouble() < CHANCE_OF_IDLE_TURN ? value + 1 : value;
    }

    @Override
    public boolean isDistracted() {
        return random.nextDouble() < CHANCE_OF_DISTRACTION;
    }
}
