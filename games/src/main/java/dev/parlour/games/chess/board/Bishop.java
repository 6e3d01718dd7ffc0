package dev.parlour.games.chess.board;

/** Slides along diagonals. */
public record Bishop() implements Piece {

    public static long reach(int square, long occupied) {
        return SlidingAttacks.diagonal(square, occupied);
    }

    @Override
    public String name() {
        return "bishop";
    }

    @Override
    public String movementRule(Variant variant) {
        return "A bishop moves along diagonals.";
    }

    @Override
    public long attacks(int square, int side, long occupied) {
        return reach(square, occupied);
    }
}
