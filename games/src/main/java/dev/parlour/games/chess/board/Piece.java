package dev.parlour.games.chess.board;

import java.util.List;

/** A kind of piece, which knows how it moves. Boards and moves hold kinds by their number. */
public sealed interface Piece permits Pawn, Knight, Bishop, Rook, Queen, King {
    int PAWN = 0;
    int KNIGHT = 1;
    int BISHOP = 2;
    int ROOK = 3;
    int QUEEN = 4;
    int KING = 5;
    int NONE = 6;

    /** The kinds' letters, by number. */
    String LETTERS = "PNBRQK";

    /** The kinds, by number. */
    List<Piece> KINDS = List.of(new Pawn(), new Knight(), new Bishop(), new Rook(), new Queen(), new King());

    String name();

    /** Describes how the piece moves, in a sentence for a beginner. */
    String movementRule(Variant variant);

    /** Gives the squares on which it could capture, with each line ending at the first occupied one. */
    long attacks(int square, int side, long occupied);
}
