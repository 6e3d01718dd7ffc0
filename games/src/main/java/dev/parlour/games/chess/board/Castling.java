package dev.parlour.games.chess.board;

/** The two ways to castle. A board keeps its rights as the set of corners whose rook may still do so. */
public enum Castling {
    SHORT(7, 6, 5),
    LONG(0, 2, 3);

    private final int rookFile;
    private final int kingToFile;
    private final int rookToFile;

    Castling(int rookFile, int kingToFile, int rookToFile) {
        this.rookFile = rookFile;
        this.kingToFile = kingToFile;
        this.rookToFile = rookToFile;
    }

    /** Gives the way to castle that takes the king towards this square. */
    public static Castling towards(int square) {
        return Squares.file(square) > 4 ? SHORT : LONG;
    }

    public static int kingFrom(int side) {
        return home(4, side);
    }

    public int kingTo(int side) {
        return home(kingToFile, side);
    }

    public int rookFrom(int side) {
        return home(rookFile, side);
    }

    int rookTo(int side) {
        return home(rookToFile, side);
    }

    public boolean hasRight(Board board) {
        return (board.castlingRooks & Squares.bit(rookFrom(board.side()))) != 0;
    }

    public long blockers(Board board) {
        return board.occupied() & Squares.between(kingFrom(board.side()), rookFrom(board.side()));
    }

    /** Says whether a king that is not in check may castle this way. */
    boolean isOpen(Board board) {
        int side = board.side();
        return hasRight(board)
                && blockers(board) == 0
                && board.attackers(rookTo(side), side ^ 1, board.occupied()) == 0
                && board.attackers(kingTo(side), side ^ 1, board.occupied()) == 0;
    }

    private static int home(int file, int side) {
        return Squares.at(file, side * 7);
    }
}
