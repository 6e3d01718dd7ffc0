package dev.parlour.game;

import java.util.List;

/** A game's only source of chance. What it gives follows from the game's seed, and is the same on every JDK. */
@FunctionalInterface
public interface Dice {

    /** Gives 32 random bits. */
    int bits();

    /** Gives a number from 0 to {@code bound - 1}, each as likely as any other. */
    default int roll(int bound) {
        if (bound < 1) {
            throw new IllegalArgumentException("A die needs at least one side, not " + bound);
        }
        long fair = (1L << Integer.SIZE) / bound * bound;
        long drawn;
        do {
            drawn = Integer.toUnsignedLong(bits());
        } while (drawn >= fair);
        return (int) (drawn % bound);
    }

    /** Gives true with this probability. */
    default boolean chance(double probability) {
        return Integer.toUnsignedLong(bits()) < probability * (1L << Integer.SIZE);
    }

    /** Gives one of the choices, each as likely as any other. */
    default <T> T pick(List<T> choices) {
        return choices.get(roll(choices.size()));
    }
}
