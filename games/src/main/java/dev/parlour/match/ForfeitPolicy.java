package dev.parlour.match;

/** What happens when a player resigns, runs out of time or stays away. */
public enum ForfeitPolicy {
    /** The game ends. */
    END,
    /** The rules put the seat out, and the others play on. */
    RULES,
    /** A bot plays the seat. */
    STAND_IN
}
