package dev.parlour.protocol;

/** How well a bot plays. */
public enum Level {
    EASY,
    NORMAL,
    HARD
}
