package dev.parlour.games.chess.board;

/** Slides along ranks and files. */
public record Rook() implements Piece {

    public static long reach(int square, long occupied) {
        return SlidingAttacks.straight(square, occupied);
    }

    @Override
    public String name() {
        return "rook";
    }

    @Override
    public String movementRule(Variant variant) {
        return "A rook moves straight along ranks and files.";
    }

    @Override
    public long attacks(int square, int side, long occupied) {
        return reach(square, occupied);
    }
}
