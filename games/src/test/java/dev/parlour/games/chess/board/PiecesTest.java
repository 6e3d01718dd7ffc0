package dev.parlour.games.chess.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each drawing has one white piece on the move, in capitals; it may go to each * and take each small x. */
class PiecesTest {

    /** An o is a white pawn in the way, and a z a black pawn out of reach. The rest of the board is empty. */
    private static void assertMoves(String drawing) {
        String cells = drawing.replaceAll("\\s", "");
        Board board = new Board(Variant.STANDARD);
        List<String> expected = new ArrayList<>();
        int from = Squares.NONE;
        for (int i = 0; i < 64; i++) {
            char cell = cells.charAt(i);
            int square = i ^ 56;
            if (Character.isUpperCase(cell)) {
                from = square;
                board.put(Board.WHITE, Piece.LETTERS.indexOf(cell), square);
            } else if ("oxz".indexOf(cell) >= 0) {
                board.put(cell == 'o' ? Board.WHITE : Board.BLACK, Piece.PAWN, square);
            }
            if (cell == '*' || cell == 'x') {
                expected.add(Squares.name(square));
            }
        }
        if (board.ofKind(Piece.KING) == 0) {
            board.put(Board.WHITE, Piece.KING, Squares.parse("h2"));
        }
        List<String> found = new ArrayList<>();
        for (int move : MoveGenerator.legal(board)) {
            if (MoveEncoding.from(move) == from) {
                found.add(Squares.name(MoveEncoding.to(move)));
            }
        }
        assertThat(found).containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void aPawnStepsOneOrTwoFromItsStart() {
        assertMoves("""
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                . . . * . . . .
                . . . * . . . .
                . . . P . . . .
                . . . . . . . .
                """);
    }

    @Test
    void aPawnCapturesDiagonallyAndNotAhead() {
        assertMoves("""
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                . . x z o . . .
                . . z P . . . .
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                """);
    }

    @Test
    void aKnightLeapsInAnL() {
        assertMoves("""
                . . . . . . . .
                . . . . . . . .
                . . * . * . . .
                . * . . . * . .
                . . . N . . . .
                . * . . . * . .
                . . * . * . . .
                . . . . . . . .
                """);
    }

    @Test
    void aKnightJumpsOverOthers() {
        assertMoves("""
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                x . o . . . . .
                o z o * . . . .
                . N . . . . . .
                """);
    }

    @Test
    void aBishopSlidesAlongDiagonals() {
        assertMoves("""
                . . . . . . . *
                * . . . . . * .
                . * . . . * . .
                . . * . * . . .
                . . . B . . . .
                . . * . * . . .
                . * . . . * . .
                * . . . . . * .
                """);
    }

    @Test
    void aBishopStopsAtOthers() {
        assertMoves("""
                . . . . . . . .
                z . . . . . . .
                . x . . . o . .
                . . * . * . . .
                . . . B . . . .
                . . o . * . . .
                . . . . . * . .
                . . . . . . * .
                """);
    }

    @Test
    void aRookSlidesAlongRanksAndFiles() {
        assertMoves("""
                . . . * . . . .
                . . . * . . . .
                . . . * . . . .
                . . . * . . . .
                * * * R * * * *
                . . . * . . . .
                . . . * . . . .
                . . . * . . . .
                """);
    }

    @Test
    void aRookStopsAtOthers() {
        assertMoves("""
                . . . . . . . .
                . . . z . . . .
                . . . x . . . .
                . . . * . . . .
                . o * R * x z .
                . . . o . . . .
                . . . . . . . .
                . . . . . . . .
                """);
    }

    @Test
    void aQueenSlidesEveryWay() {
        assertMoves("""
                . . . * . . . *
                * . . * . . * .
                . * . * . * . .
                . . * * * . . .
                * * * Q * * * *
                . . * * * . . .
                . * . * . * . .
                * . . * . . * .
                """);
    }

    @Test
    void aQueenStopsAtOthers() {
        assertMoves("""
                . . . . . . . .
                . . . . . . . .
                . x . o . . . .
                . . * * o . . .
                . x * Q o . . .
                . . o x o . . .
                . . . z . . . .
                . . . . . . . .
                """);
    }

    @Test
    void aKingStepsOneSquare() {
        assertMoves("""
                . . . . . . . .
                . . . . . . . .
                . . . . . . . .
                . . * * * . . .
                . . * K * . . .
                . . * * * . . .
                . . . . . . . .
                . . . . . . . .
                """);
    }

    @Test
    void aKingKeepsOffGuardedSquares() {
        assertMoves("""
                . . . . . . . .
                . . . . . . . .
                . . . z . . . .
                . . . * z . . .
                . . * K o . . .
                . . * * * . . .
                . . . . . . . .
                . . . . . . . .
                """);
    }
}
