package dev.parlour.games.chess;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Status;
import dev.parlour.games.chess.board.Fen;
import dev.parlour.games.chess.board.Variant;
import dev.parlour.testing.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Seeded random games, checked by programs that share nothing with ours. */
class ExternalToolsTest {
    @TempDir
    private Path folder;

    @Test
    void stockfishAndPgnExtractAgreeOnAFewGames() throws IOException {
        checkRandomGames(10);
    }

    @Test
    @Tag("slow")
    void stockfishAndPgnExtractAgreeOnAThousandGames() throws IOException {
        checkRandomGames(1_000);
    }

    private void checkRandomGames(int games) throws IOException {
        StringBuilder pgn = new StringBuilder();
        List<String> finalPositions = new ArrayList<>();
        try (Stockfish stockfish = new Stockfish()) {
            for (int seed = 0; seed < games; seed++) {
                Random random = new Random(seed);
                EngineMatch.Side checked = (state, moves) -> {
                    List<String> legal = EngineMatch.view(state).legal();
                    assertThat(legal).as("%s", state.board()).isEqualTo(stockfish.legal(moves));
                    return legal.get(random.nextInt(legal.size()));
                };
                EngineMatch.Played game = EngineMatch.play(Variant.STANDARD, checked, checked);
                assertThat(EngineMatch.view(game.state()).legal()).isEqualTo(stockfish.legal(game.moves()));
                pgn.append(StoredGamesTest.export(
                        game.moves(), (Status.Over) game.state().status()));
                finalPositions.add(Fen.write(game.state().board()));
            }
        }
        assertThat(extractFinalPositions(pgn)).isEqualTo(finalPositions);
    }

    private List<String> extractFinalPositions(CharSequence pgn) throws IOException {
        Path file = Files.writeString(folder.resolve("games.pgn"), pgn);
        Process process = new ProcessBuilder(
                        Prerequisites.program("pgn-extract").toString(),
                        "-s",
                        "-F",
                        "--nofauxep",
                        "-w9999",
                        file.toString())
                .redirectErrorStream(true)
                .start();
        String printed = new String(process.getInputStream().readAllBytes());
        return Pattern.compile("\\{\\s*\"([^\"]+)\"\\s*}")
                .matcher(printed)
                .results()
                .map(found -> found.group(1).replaceAll("\\s", " "))
                .toList();
    }
}
