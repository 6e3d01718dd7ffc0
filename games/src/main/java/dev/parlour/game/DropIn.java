package dev.parlour.game;

/**
 * Marks a {@link Game} as a shared world. It starts with its first player, whose {@link Setup} therefore names no
 * sitters; others take and free its seats as they like. It has no winner, clock or rating, and ends when it has been
 * left alone for a week.
 */
public interface DropIn {}
