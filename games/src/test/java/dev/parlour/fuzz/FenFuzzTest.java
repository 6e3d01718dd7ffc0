package dev.parlour.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.DictionaryFile;
import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Fen;
import dev.parlour.games.chess.board.MoveGenerator;
import dev.parlour.games.chess.board.Variant;

/** A FEN is refused with its cause, or gives a position that can be played from and written again. */
class FenFuzzTest extends FuzzTarget {
    @Override
    @FuzzRun
    @DictionaryFile(resourcePath = "chess.dict")
    void fuzz(byte[] input) {
        for (Variant variant : Variant.values()) {
            Board board;
            try {
                board = Fen.read(text(input), variant);
            } catch (IllegalArgumentException refusal) {
                assertThat(refusal).hasMessageStartingWith("That FEN is impossible: ");
                continue;
            }
            assertSurvivesWriting(board);
            for (int move : MoveGenerator.legal(board)) {
                Board next = board.after(move);
                // The relaxed game ends as a king is taken, and no FEN starts from there.
                if (variant == Variant.STANDARD) {
                    assertSurvivesWriting(next);
                }
            }
        }
    }

    private static void assertSurvivesWriting(Board board) {
        String written = Fen.write(board);
        Board again = Fen.read(written, board.variant());
        assertThat(Fen.write(again)).isEqualTo(written);
        assertThat(MoveGenerator.legal(again)).isEqualTo(MoveGenerator.legal(board));
    }
}
