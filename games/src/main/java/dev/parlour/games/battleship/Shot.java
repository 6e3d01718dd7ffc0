package dev.parlour.games.battleship;

import org.jspecify.annotations.Nullable;

/** The event that a seat has fired. It names the ship only when it sinks. */
public record Shot(
        int seat, String at, Outcome outcome, @Nullable String ship) {
    /** What the shot did. */
    public enum Outcome {
        MISS,
        HIT,
        SUNK
    }
}
