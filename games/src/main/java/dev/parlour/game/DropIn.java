package dev.parlour.game;

/**
 * Marks a {@link Game} as a shared world, which players join and leave at any time. It starts with its first player, so
 * its {@link Setup} lists no players. It has no winner, clock or rating, and ends after a week without use.
 */
public interface DropIn {}
