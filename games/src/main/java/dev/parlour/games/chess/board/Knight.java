package dev.parlour.games.chess.board;

/** Leaps two squares one way and one the other. */
public record Knight() implements Piece {
    private static final long[] LEAPS = Squares.leaps(1, 2);

    public static long reach(int square) {
        return LEAPS[square];
    }

    @Override
    public String name() {
        return "knight";
    }

    @Override
    public String movementRule(Variant variant) {
        return "A knight jumps in an L: two squares one way and one to the side.";
    }

    @Override
    public long attacks(int square, int side, long occupied) {
        return reach(square);
    }
}
