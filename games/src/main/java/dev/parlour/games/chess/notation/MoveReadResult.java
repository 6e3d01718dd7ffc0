package dev.parlour.games.chess.notation;

/** The result of parsing a move. */
public sealed interface MoveReadResult {

    /** A legal move. */
    record Legal(int move) implements MoveReadResult {}

    /** The text is not a legal move. The reason is the protocol's, and the message is for a beginner. */
    record Refused(String reason, String message) implements MoveReadResult {}
}
