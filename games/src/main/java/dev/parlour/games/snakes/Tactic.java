package dev.parlour.games.snakes;

/** How a level of bot judges its moves. */
@FunctionalInterface
interface Tactic {
    /** Says how good a move onto a free cell is, higher for better. A step nearer to food is worth about 1. */
    double value(Outlook outlook, Direction to);
}
