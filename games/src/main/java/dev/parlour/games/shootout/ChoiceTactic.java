package dev.parlour.games.shootout;

import java.util.random.RandomGenerator;

/** How a bot decides between two choices. */
@FunctionalInterface
interface ChoiceTactic {
    /** Gives the index of one of the view's choices. */
    int choose(ShootoutView view, int seat);

    /** Shows the tactic the last view of a match. */
    default void observe(ShootoutView view, int seat) {}

    /** Draws one favourite for attack and one for defence, and keeps to them nine times in ten. */
    static ChoiceTactic habit(RandomGenerator random) {
        int attack = random.nextInt(2);
        int defence = random.nextInt(2);
        return (view, seat) -> {
            int favourite = Integer.valueOf(seat).equals(view.attacker()) ? attack : defence;
            return random.nextInt(10) == 0 ? 1 - favourite : favourite;
        };
    }
}
