package dev.parlour.games.chess.board;

/** Slides as a rook or as a bishop. */
public record Queen() implements Piece {

    public static long reach(int square, long occupied) {
        return Rook.reach(square, occupied) | Bishop.reach(square, occupied);
    }

    @Override
    public String name() {
        return "queen";
    }

    @Override
    public String movementRule(Variant variant) {
        return "A queen moves along ranks, files and diagonals.";
    }

    @Override
    public long attacks(int square, int side, long occupied) {
        return reach(square, occupied);
    }
}
