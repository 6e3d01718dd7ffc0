package dev.parlour.games.chess.pgn;

/** What matters in a PGN text. Comments, glyphs and variations are not among it. */
sealed interface Token {
    record Tag(String name, String value) implements Token {}

    /** A move's number; {@code first} if it is 1. */
    record MoveNumber(boolean first) implements Token {}

    /** What should be a move. */
    record Word(String text) implements Token {}

    record Score(String text) implements Token {}

    record Damage(String cause) implements Token {}

    record End() implements Token {}
}
