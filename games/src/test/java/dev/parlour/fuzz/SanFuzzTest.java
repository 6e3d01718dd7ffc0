package dev.parlour.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.DictionaryFile;
import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Fen;
import dev.parlour.games.chess.board.MoveEncoding;
import dev.parlour.games.chess.board.MoveGenerator;
import dev.parlour.games.chess.board.Variant;
import dev.parlour.games.chess.notation.MoveReadResult;
import dev.parlour.games.chess.notation.MoveReader;
import dev.parlour.games.chess.notation.San;
import java.util.List;

/** Each line is refused, or is a legal move that reads the same in both notations and is then played. */
class SanFuzzTest extends FuzzTarget {
    /** Castling, promotion, en passant, a pin, and queens that only a whole square tells apart. */
    private static final String CROWDED = "r3k2r/1P4p1/8/3pP3/1b5Q/8/3N2pQ/R3K1QR w KQkq d6 0 20";

    private static final List<Board> STARTS = List.of(
            Fen.read(Fen.START, Variant.STANDARD),
            Fen.read(CROWDED, Variant.STANDARD),
            Fen.read(CROWDED, Variant.RELAXED));

    @Override
    @FuzzRun
    @DictionaryFile(resourcePath = "chess.dict")
    void fuzz(byte[] input) {
        for (Board start : STARTS) {
            Board board = start;
            for (String typed : text(input).lines().toList()) {
                board = play(board, typed);
            }
        }
    }

    private static Board play(Board board, String typed) {
        MoveReadResult result = MoveReader.read(board, typed);
        if (result instanceof MoveReadResult.Refused refused) {
            assertThat(refused.message()).endsWith(".");
            return board;
        }
        int move = ((MoveReadResult.Legal) result).move();
        assertThat(MoveGenerator.legal(board)).contains(move);
        assertThat(MoveReader.read(board, San.write(board, move))).isEqualTo(result);
        assertThat(MoveReader.read(board, MoveEncoding.uci(move))).isEqualTo(result);
        return board.after(move);
    }
}
