package dev.parlour.games.shootout;

import dev.parlour.protocol.Codec;
import java.util.Locale;

/** All that a player can be asked to choose between. The constants come in the pairs that are offered together. */
public enum Choice {
    HEADS,
    TAILS,
    PASS,
    SHOOT,
    DRIBBLE_THEN_SHOOT,
    SHOOT_FROM_RANGE,
    SLIDE_TACKLE,
    BLOCK_TACKLE,
    LEFT,
    RIGHT;

    /** Gives the choice as a move spells it. */
    public String word() {
        return Codec.word(this);
    }

    /** Gives 0 for the first of a pair and 1 for the second. A defence stops the attack with the same index. */
    int index() {
        return ordinal() % 2;
    }

    boolean isWritten(String typed) {
        return letters(name()).equals(letters(typed));
    }

    private static String letters(String text) {
        return text.replaceAll("(?U)[\\s_-]", "").toLowerCase(Locale.ROOT);
    }
}
