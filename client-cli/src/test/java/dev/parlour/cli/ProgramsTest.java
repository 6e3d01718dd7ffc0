package dev.parlour.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.cli.arena.Report;
import dev.parlour.games.chess.board.Fen;
import dev.parlour.protocol.Codec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Programs as players, each of them a line of shell. */
@EnabledOnOs(OS.LINUX)
class ProgramsTest extends AgainstAServer {
    @TempDir
    Path folder;

    private Run run(String flags, String last) throws IOException {
        return new Run(
                false,
                folder,
                Stream.concat(Stream.of(flags.split(" ")), Stream.of(last)).toArray(String[]::new));
    }

    private Run bot(String flags, String command) throws IOException {
        return run("bot --server 127.0.0.1:" + server.port() + " --vs easy " + flags, command);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            exit 3                                  | exited with status 3
            echo hello                              | printed 'hello', which is not a JSON object
            echo '{"kind":"fire","at":"A1"}'        | which was refused
            echo '{"kind":"dance"}'                 | which was refused
            cat /dev/zero                           | more than 65536 characters
            sleep 600                               | gave no move within 1001 ms
            """)
    void aFailingProgramForfeitsWithItsStderrAndLeavesNoOrphan(String failure, String told) throws Exception {
        Path pid = folder.resolve("pid");
        String patience = failure.startsWith("sleep") ? "1" : "50";
        Run arena = run(
                "arena --game battleship --games 1 --json --move-time 1 --patience " + patience + " easy",
                "exec:(sleep 600 & echo $! >'" + pid + "'); echo 'last words' >&2; " + failure);

        assertThat(arena.status()).as(arena::err).isZero();
        assertThat(arena.err()).contains(told, "stderr: last words");
        assertThat(Codec.read(arena.out(), Report.class).bots())
                .extracting(bot -> List.of(bot.wins(), bot.forfeits()))
                .containsExactly(List.of(1L, 0L), List.of(0L, 1L));
        long orphan = Long.parseLong(Files.readString(pid).strip());
        // A dead process that nobody has reaped yet is still listed, but has no command.
        await().until(() -> ProcessHandle.of(orphan)
                .flatMap(process -> process.info().command())
                .isEmpty());
    }

    @Test
    void onAServerAForfeitCostsOneGameAndTheRunGoesOn() throws Exception {
        Run bot = bot("--game chess --games 2 --exec", "echo '{\"kind\":\"move\",\"text\":\"a1a8\"}'; echo oops >&2");

        assertThat(bot.status()).isEqualTo(1);
        assertThat(bot.out().lines()).hasSize(2).allMatch(line -> line.contains("lost (resigned)"));
        assertThat(bot.err()).contains("which was refused", "stderr: oops");
    }

    @ParameterizedTest
    @CsvSource({
        "600+2, go wtime \\d+ btime \\d+ winc 2000 binc 2000",
        "600/move, go movetime (300000|2\\d{5})",
        "600/move --move-time 70, go movetime 70"
    })
    void anEngineIsToldTheStartTheMovesAndTheClocks(String clock, String go) throws Exception {
        Path log = folder.resolve("log");
        Run bot = bot("--game chess --clock " + clock + " --uci", """
                while read -r line; do
                  echo "$line" >>'%s'
                  case $line in uci) echo uciok;; isready) echo readyok;; go*) echo info; echo bestmove e2e4 ponder e7e5;; esac
                done""".formatted(log));

        assertThat(bot.status()).isEqualTo(1);
        assertThat(Files.readString(log))
                .containsPattern("position fen " + Fen.START + " moves e2e4 \\w{4}\n" + go + "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            arena --game battleship easy                       | uci:true           | plays chess, not battleship
            bot --game chess --option variant=relaxed --uci    | true               | not the relaxed variant
            arena --game chess easy                            | exec:./no-such-bot | Cannot run ./no-such-bot
            arena --game chess easy                            | expert             | There is no bot 'expert'
            arena --game life exec:true                        | exec:true          | has no arena
            bot --game chess --level hard --exec               | true               | only one of
            """)
    void whatCannotBePlayedIsRefusedByName(String flags, String last, String told) throws Exception {
        Run command = run(flags, last);

        assertThat(command.status()).isEqualTo(2);
        assertThat(command.err()).contains(told);
    }
}
