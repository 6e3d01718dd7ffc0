package dev.parlour.games.chess.board;

/** Steps forward, and captures diagonally forward. */
public record Pawn() implements Piece {
    private static final long[] THIRD_RANK = {0xFFL << 16, 0xFFL << 40};

    /** Gives the squares that a set of pawns attack. */
    public static long captures(long pawns, int side) {
        return forward((pawns >>> 1 & ~Squares.FILE_H) | (pawns << 1 & ~Squares.FILE_A), side);
    }

    /** Gives the squares to which a pawn can walk. */
    public static long steps(int square, int side, long occupied, Variant variant) {
        long one = forward(Squares.bit(square), side) & ~occupied;
        return variant == Variant.STANDARD ? one | (forward(one & THIRD_RANK[side], side) & ~occupied) : one;
    }

    /** Moves a set of squares one rank towards the other side. */
    public static long forward(long squares, int side) {
        return side == Board.WHITE ? squares << 8 : squares >>> 8;
    }

    @Override
    public String name() {
        return "pawn";
    }

    @Override
    public String movementRule(Variant variant) {
        String twice = variant == Variant.STANDARD ? ", or two from where it starts," : "";
        return "A pawn steps one square straight ahead" + twice + " and goes diagonally only to capture.";
    }

    @Override
    public long attacks(int square, int side, long occupied) {
        return captures(Squares.bit(square), side);
    }
}
