package dev.parlour.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.DictionaryFile;
import dev.parlour.games.chess.board.Board;
import dev.parlour.games.chess.board.Fen;
import dev.parlour.games.chess.notation.San;
import dev.parlour.games.chess.pgn.PgnEntry;
import dev.parlour.games.chess.pgn.PgnReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.Optional;

/** Any text is a run of numbered games and faults, and a game reads the same once it is written plainly. */
class PgnFuzzTest extends FuzzTarget {
    @Override
    @FuzzRun
    @DictionaryFile(resourcePath = "chess.dict")
    void fuzz(byte[] input) throws IOException {
        PgnReader reader = new PgnReader(new StringReader(text(input)));
        long count = 0;
        for (Optional<PgnEntry> entry = reader.next(); entry.isPresent(); entry = reader.next()) {
            assertThat(entry.get().number()).isEqualTo(++count).isLessThanOrEqualTo(input.length);
            if (entry.get() instanceof PgnEntry.Game game) {
                assertThat(new PgnReader(new StringReader(plainly(game))).next())
                        .get()
                        .isInstanceOfSatisfying(PgnEntry.Game.class, again -> {
                            assertThat(again.moves()).isEqualTo(game.moves());
                            assertThat(again.result()).isEqualTo(game.result());
                            assertThat(Fen.write(again.end())).isEqualTo(Fen.write(game.end()));
                        });
            }
        }
    }

    private static String plainly(PgnEntry.Game game) {
        Board board = game.start();
        StringBuilder text =
                new StringBuilder("[Variant \"" + board.variant() + "\"]\n[FEN \"" + Fen.write(board) + "\"]\n\n");
        for (int move : game.moves()) {
            text.append(San.number(board)).append(San.write(board, move)).append(' ');
            board = board.after(move);
        }
        return text.append(game.result()).toString();
    }
}
