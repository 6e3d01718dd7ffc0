package dev.parlour.cli.games.chess;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.RunningCommand;
import dev.parlour.cli.local.TextFiles;
import dev.parlour.testing.Prerequisites;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChessToolsCommandTest {
    private static final String GAMES =
            "[White \"Anne\"]\n1. e4 1-0\n1. e5 *\n[Black \"Ben\"]\n1. f3 e5 2. g4 Qh4# 0-1";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chess perft --depth 3           | 0 | 8902
            chess perft --depth -1          | 2 | from 0 to
            chess perft --depth 1 --fen 8/8 | 2 | FEN is impossible
            chess                           | 2 | subcommand
            chess read GAMES                | 2 | Game 2, move 1. e5:
            chess read PROSE                | 2 | holds no game
            chess read missing.pgn          | 2 | Cannot read
            replay GAMES                    | 0 | Anne wins
            replay GAMES --game 2           | 2 | Game 2, move 1. e5:
            replay GAMES --game 3           | 0 | 2... Qh4# (d8 to h4)
            replay GAMES --game 4           | 2 | the record holds 3
            replay GAMES --verify --game 3  | 0 | All 4 moves
            """)
    void aCommandGivesItsResultOrItsCause(String command, int status, String says) throws Exception {
        Path games = Files.writeString(folder.resolve("games.pgn"), GAMES);
        Path prose = Files.writeString(folder.resolve("prose.pgn"), "Dear Anne,\nno games today.");
        RunningCommand run = new RunningCommand(
                false, command.replace("GAMES", games.toString()).replace("PROSE", prose.toString()));
        assertThat(run.status()).as(run::err).isEqualTo(status);
        assertThat(status == 0 ? run.out() : run.err()).contains(says);
    }

    @Test
    void outsideGamesGiveTheirPositionsHoweverTheyAreSaved() throws Exception {
        var files = Prerequisites.dataLines("chess/expected.tsv").stream()
                .skip(1)
                .map(line -> List.of(line.split("\t", -1)))
                .collect(Collectors.groupingBy(row -> row.get(0)));
        assertThat(files).isNotEmpty();
        for (var file : files.entrySet()) {
            Path original = Prerequisites.data("chess/" + file.getKey());
            assertReads(original, file.getValue());
            String text = TextFiles.read(original.toString(), in -> in.lines().collect(Collectors.joining("\n")));
            for (byte[] saved : List.of(
                    ("\uFEFF" + text).getBytes(UTF_8),
                    text.replace("\n", "\r\n").getBytes(UTF_16),
                    text.replace("\n", "\r\n").getBytes(UTF_8),
                    text.replace("\n", "\r").getBytes(UTF_8),
                    text.getBytes(UTF_16LE),
                    text.replace("\n", "\n\n \n").getBytes(UTF_8))) {
                assertReads(Files.write(folder.resolve(original.getFileName()), saved), file.getValue());
            }
        }
    }

    private static void assertReads(Path file, List<List<String>> rows) throws Exception {
        var refused = rows.stream()
                .collect(Collectors.partitioningBy(row -> row.get(2).isEmpty(), Collectors.toList()));
        List<List<String>> faults = refused.getOrDefault(true, List.of());
        RunningCommand run = new RunningCommand(false, "chess read " + file);
        assertThat(run.status()).as(() -> file + run.err()).isEqualTo(faults.isEmpty() ? 0 : 2);
        assertThat(run.out().lines())
                .as(file.toString())
                .containsExactlyElementsOf(refused.getOrDefault(false, List.of()).stream()
                        .map(row -> String.join("\t", row.subList(1, 4)))
                        .toList());
        faults.forEach(row -> assertThat(run.err())
                .contains("Game " + row.get(1) + ", tags: The " + row.get(5).replaceFirst(":.*", "")));
    }
}
