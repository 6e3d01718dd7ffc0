package dev.parlour.games.snakes;

import java.util.random.RandomGenerator;

/** The normal bot. It heads for the nearest food, and keeps out of small dead ends and away from other heads. */
final class FeedingTactic implements Tactic {
    private static final double DEAD_END = 1000;
    private static final double THREAT = 100;

    private final RandomGenerator random;

    FeedingTactic(RandomGenerator random) {
        this.random = random;
    }

    @Override
    public double value(Outlook outlook, Direction to) {
        int cell = outlook.next(to);
        int room = outlook.room(cell, outlook.length());
        return -outlook.distanceToFood(cell)
                - (room < outlook.length() ? DEAD_END - room : 0)
                - THREAT * outlook.threat(cell)
                + (to == outlook.heading() ? 0.5 : random.nextDouble(0.1));
    }
}
