package dev.parlour.cli.plain;

/** What the plain client does once it has left a game. */
public sealed interface AfterGame {
    record Exit() implements AfterGame {}

    /** Sets up a new game of this kind. */
    record Another(String game) implements AfterGame {}

    /** Waits for the player's next game in a tournament, after the one in {@code room}. */
    record NextRound(String tournament, String room) implements AfterGame {}
}
