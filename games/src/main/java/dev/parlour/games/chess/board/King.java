package dev.parlour.games.chess.board;

/** Steps to any neighbouring square. {@link Castling} handles castling. */
public record King() implements Piece {
    private static final long[] STRAIGHT = Squares.leaps(0, 1);
    private static final long[] DIAGONAL = Squares.leaps(1, 1);

    public static long reach(int square) {
        return STRAIGHT[square] | DIAGONAL[square];
    }

    @Override
    public String name() {
        return "king";
    }

    @Override
    public String movementRule(Variant variant) {
        return "A king moves one square in any direction.";
    }

    @Override
    public long attacks(int square, int side, long occupied) {
        return reach(square);
    }
}
