package dev.parlour.games.chess.pgn;

/** What matters in a PGN text. Comments, glyphs and variations are not among it. */
sealed interface PgnToken {
    record Tag(String name, String value) implements PgnToken {}

    /** A move's number; {@code first} if it is 1. */
    record MoveNumber(boolean first) implements PgnToken {}

    /** What should be a move. */
    record Word(String text) implements PgnToken {}

    record Score(String text) implements PgnToken {}

    record SyntaxError(String cause) implements PgnToken {}

    record End() implements PgnToken {}
}
