package dev.parlour.games.chess.notation;

/** What came of reading a move. */
public sealed interface MoveReadResult {

    /** A legal move. */
    record Legal(int move) implements MoveReadResult {}

    /** No legal move, with the protocol's reason and a sentence for a beginner. */
    record Refused(String reason, String message) implements MoveReadResult {}
}
