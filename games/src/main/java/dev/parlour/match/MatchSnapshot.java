package dev.parlour.match;

/** A match of a game that ticks, as it is stored: the game's own text, and the counts of moves and ticks so far. */
public record MatchSnapshot(long moves, long ticks, String state) {}
