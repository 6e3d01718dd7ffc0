package dev.parlour.game;

/**
 * How good a win was.
 *
 * @param category keeps apart scores that cannot be compared, such as those of different boards
 * @param unit what is counted, in the plural
 */
public record Score(String category, long value, String unit, boolean fewerIsBetter) {}
