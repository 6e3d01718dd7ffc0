package dev.parlour.match;

import dev.parlour.game.Dice;

/** The dice of one step, which note whether the game has used them. */
final class StepDice implements Dice {
    private final Dice dice;
    private boolean rolled;

    StepDice(Seed seed, long step) {
        dice = seed.dice(step);
    }

    @Override
    public int bits() {
        rolled = true;
        return dice.bits();
    }

    boolean wereRolled() {
        return rolled;
    }
}
