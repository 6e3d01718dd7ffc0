package dev.parlour.games.chess.board;

/** Which rules are played. */
public enum Variant {
    /** FIDE chess. */
    STANDARD,

    /** For beginners: no check, castling, double step or en passant; a pawn becomes a queen; taking the king wins. */
    RELAXED
}
