package dev.parlour.games.chess.board;

import java.util.Arrays;

/** Counts the ways to play so many moves from a position, which is how move generators are compared. */
public final class Perft {
    private final Board[] boards;
    private final int[][] moves;

    private Perft(Variant variant, int depth) {
        boards = new Board[depth];
        moves = new int[depth][MoveEncoding.MAX_MOVES];
        Arrays.setAll(boards, ply -> new Board(variant));
    }

    public static long count(Board board, int depth) {
        return depth == 0 ? 1 : new Perft(board.variant(), depth).walk(board, depth - 1);
    }

    private long walk(Board board, int deeper) {
        int count = MoveGenerator.all(board, moves[deeper]);
        if (deeper == 0) {
            return count;
        }
        long nodes = 0;
        for (int i = 0; i < count; i++) {
            boards[deeper].setToPositionAfter(board, moves[deeper][i]);
            nodes += walk(boards[deeper], deeper - 1);
        }
        return nodes;
    }
}
