package dev.parlour.games.chess;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Status;
import dev.parlour.games.chess.board.Fen;
import dev.parlour.games.chess.board.Variant;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Replay;
import dev.parlour.protocol.Result;
import dev.parlour.protocol.TimeControl;
import dev.parlour.testing.Prerequisites;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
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

    @Test
    void anExportHasTheSevenTagsTheClockAndEscapedNames() {
        Replay replay = replay(List.of("f2f3", "e5", "g4", "qh4"), new Status.Over(1, "checkmate"));

        assertThat(new Chess().export(replay)).isEqualTo("""
                [Event "Rated game"]
                [Site "Parlour room K7QM2XPD"]
                [Date "1970.01.02"]
                [Round "-"]
                [White "Anne \\"] \\\\ {Bonny"]
                [Black "Jack"]
                [Result "0-1"]
                [Termination "normal"]
                [TimeControl "300+2"]
                [WhiteElo "1500"]

                1. f3 {[%clk 0:04:59]} 1... e5 {[%clk 0:04:59]} 2. g4 {[%clk 0:04:59]} 2...
                Qh4# {[%clk 0:04:59]} 0-1

                """);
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
                pgn.append(new Chess()
                        .export(replay(game.moves(), (Status.Over) game.state().status())));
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

    private static Replay replay(List<String> moves, Status.Over over) {
        List<Replay.Turn> turns = IntStream.range(0, moves.size())
                .mapToObj(i -> new Replay.Turn(i % 2, Payload.ofKind(new Chess.Move(moves.get(i))), 299_400L, null))
                .toList();
        List<Participant> players = List.of(
                new Participant("Anne \"] \\ {Bonny", true, false, null, 1338, -162),
                new Participant("Jack", true, false, null, null, null));
        return new Replay(
                Replay.FORMAT,
                "K7QM2XPD",
                "chess",
                1,
                Payload.of(new Chess().defaults()),
                new TimeControl(300, 2),
                true,
                86_400_000,
                players,
                "",
                "",
                turns,
                null,
                new Result(over.winner(), over.reason(), ""));
    }
}
