package dev.parlour.cli.dialogue;

import dev.parlour.protocol.Payload;

/** What a typed line comes to. */
public sealed interface Reading {
    /** A move to send. */
    record Move(Payload move) implements Reading {}

    /** No move: the player is told this, and asked again. */
    record Reply(String text) implements Reading {}

    /** Part of a move: the player is asked for the rest. */
    record Partial() implements Reading {}

    /** The player wants to see the game as it stands. */
    record Show() implements Reading {}

    /** The player is done with this room, and may want {@code another} of the same game. */
    record Leave(boolean another) implements Reading {}

    /** Makes a move from a game's record. */
    static Reading move(Record move) {
        return new Move(Payload.ofKind(move));
    }
}
