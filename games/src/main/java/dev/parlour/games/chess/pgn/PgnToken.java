package dev.parlour.games.chess.pgn;

/** A token of a PGN text. The lexer skips comments, annotation glyphs and variations. */
sealed interface PgnToken {
    record Tag(String name, String value) implements PgnToken {}

    /** A move's number; {@code first} if it is 1. */
    record MoveNumber(boolean first) implements PgnToken {}

    /** A word in the place of a move. */
    record Word(String text) implements PgnToken {}

    record Score(String text) implements PgnToken {}

    record SyntaxError(String cause) implements PgnToken {}

    record End() implements PgnToken {}
}
