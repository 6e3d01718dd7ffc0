package dev.parlour.game;

/**
 * The score of a win, for the tables of high scores.
 *
 * @param category keeps apart scores that cannot be compared, such as those of different boards
 * @param unit what is counted, in the plural
 */
public record Score(String category, long value, String unit, boolean fewerIsBetter) {}
