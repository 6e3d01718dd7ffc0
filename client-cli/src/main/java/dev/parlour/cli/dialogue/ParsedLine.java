package dev.parlour.cli.dialogue;

import dev.parlour.protocol.Payload;

/** The meaning of a typed line. */
public sealed interface ParsedLine {
    /** A move to send. */
    record Move(Payload move) implements ParsedLine {}

    /** A move to send when the player's turn comes. The label names it to them. */
    record Premove(Payload move, String label) implements ParsedLine {}

    /** No move: the player is told this, and asked again. */
    record Reply(String text) implements ParsedLine {}

    /** Part of a move: the player is asked for the rest. */
    record Partial() implements ParsedLine {}

    /** The player wants to see the game as it stands. */
    record Show() implements ParsedLine {}

    /** The player is done with this room, and may want {@code another} of the same game. */
    record Leave(boolean another) implements ParsedLine {}

    /** Makes a move from a game's record. */
    static ParsedLine move(Record move) {
        return new Move(Payload.ofKind(move));
    }
}
