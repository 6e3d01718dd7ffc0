package dev.parlour.games.chess.board;

/** A move in 15 bits: from, to, and the kind that a pawn becomes, if any. Castling is the king's two steps. */
public final class MoveEncoding {
    /** No move. In a search or a recorded game it stands for a null move. */
    public static final int NONE = 0;

    /** An upper bound on the legal moves of a position, even one set up with fifteen queens. */
    public static final int MAX_MOVES = 448;

    private MoveEncoding() {}

    public static int of(int from, int to) {
        return from | to << 6;
    }

    public static int promoting(int move, int kind) {
        return move | kind << 12;
    }

    public static int from(int move) {
        return move & 63;
    }

    public static int to(int move) {
        return move >> 6 & 63;
    }

    public static boolean promotes(int move) {
        return move >> 12 != 0;
    }

    public static int promotion(int move) {
        return move >> 12;
    }

    /** Writes a move as engines do: {@code e2e4}, {@code e7e8q}. */
    public static String uci(int move) {
        String becomes =
                promotes(move) ? String.valueOf(Character.toLowerCase(Piece.LETTERS.charAt(promotion(move)))) : "";
        return Squares.name(from(move)) + Squares.name(to(move)) + becomes;
    }
}
