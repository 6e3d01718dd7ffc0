package dev.parlour.cli.player;

import static dev.parlour.cli.RunningCommand.withArguments;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.cli.CommandTestBase;
import dev.parlour.cli.RunningCommand;
import dev.parlour.cli.arena.ArenaReport;
import dev.parlour.protocol.Codec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Programs as players, each of them a line of shell. */
@EnabledOnOs(OS.LINUX)
class ProgramsTest extends CommandTestBase {
    @TempDir
    Path folder;

    private RunningCommand bot(String flags, String command) throws IOException {
        return withArguments("bot --server 127.0.0.1:" + server.port() + " --vs easy " + flags, command);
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
        RunningCommand arena = withArguments(
                "arena --game battleship --games 1 --json --move-time 1 --patience " + patience + " easy",
                "exec:(sleep 600 & echo $! >'" + pid + "'); echo 'last words' >&2; " + failure);

        assertThat(arena.status()).as(arena::err).isZero();
        assertThat(arena.err()).contains(told, "stderr: last words");
        assertThat(Codec.read(arena.out(), ArenaReport.class).bots())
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
        RunningCommand bot =
                bot("--game chess --games 2 --exec", "echo '{\"kind\":\"move\",\"text\":\"a1a8\"}'; echo oops >&2");

        assertThat(bot.failsWith(1)).contains("which was refused", "stderr: oops");
        assertThat(bot.out().lines()).hasSize(2).allMatch(line -> line.contains("lost (resigned)"));
    }

    @Test
    void noSeatIsTakenUntilTheProgramReadsItsInput() throws Exception {
        RunningCommand bot = bot("--game chess --move-time 1 --patience 1 --exec", "sleep 600");

        assertThat(bot.failsWith(1)).contains("did not start: it read nothing", "--patience");
        assertThat(bot.out()).isEmpty();
    }

    @Test
    void noRematchIsAskedForUntilTheProgramHasStartedAgain() throws Exception {
        Path first = folder.resolve("first");
        RunningCommand bot =
                bot("--game chess --games 2 --exec", "test -e '%s' && exit 3; head -n 2 >'%1$s'".formatted(first));

        assertThat(bot.failsWith(1)).contains("did not start: it exited with status 3");
        assertThat(bot.out().lines()).hasSize(1);
        assertThat(Files.readAllLines(first))
                .satisfiesExactly(
                        room -> assertThat(room).startsWith("{\"type\":\"room\","),
                        update -> assertThat(update).startsWith("{\"type\":\"update\","));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            arena --game battleship easy                       | uci:true           | plays chess, not battleship
            bot --game chess --option variant=relaxed --uci    | true               | not the relaxed variant
            arena --game chess easy                            | exec:./no-such-bot | Cannot run ./no-such-bot
            arena --game chess easy                            | expert             | There is no bot 'expert'
            arena --game chess easy                            | hard:strength=9    | The strength is from 1 to 8
            arena --game chess easy                            | hard:5             | as in hard:strength=5
            arena --game life exec:true                        | exec:true          | has no arena
            bot --game chess --level hard --exec               | true               | only one of
            bot --game chess --uci-option Hash=1 --exec        | true               | which --uci names
            arena --game chess --uci-option Hash=1 easy        | exec:true          | no bot is uci:CMD
            arena --game chess --uci-option 1:Hash=1 easy      | uci:true           | bot 1 is not uci:CMD
            """)
    void whatCannotBePlayedIsRefusedByName(String flags, String last, String told) throws Exception {
        RunningCommand command = withArguments(flags, last);

        assertThat(command.failsWith(2)).contains(told);
    }

    @Test
    void aLevelInTheArenaMayHaveAnOptionOfItsOwn() throws Exception {
        RunningCommand arena = withArguments(
                "arena --game chess --games 4 --seed 1 --nodes 9000 --json easy:strength=4", "hard:strength=1");

        assertThat(arena.status()).as(arena::err).isZero();
        assertThat(Codec.read(arena.out(), ArenaReport.class).bots().get(0))
                .extracting("name", "wins")
                .containsExactly("easy:strength=4", 4L);
    }
}
