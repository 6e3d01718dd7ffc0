package dev.parlour.games.snakes;

/** How a level of bot judges its moves. */
interface Tactic {
    /** Says how good a move onto a free cell is, higher for better. A step nearer to food is worth about 1. */
    double value(Outlook outlook, Direction to);

    /** Says whether the bot fails to look at this tick, and so goes straight on whatever lies ahead. */
    default boolean isDistracted() {
        return false;
    }
}
