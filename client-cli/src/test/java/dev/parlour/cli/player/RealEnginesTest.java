package dev.parlour.cli.player;

import static dev.parlour.cli.RunningCommand.withArguments;
import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.CommandTestBase;
import dev.parlour.cli.RunningCommand;
import dev.parlour.cli.arena.ArenaReport;
import dev.parlour.cli.bot.BotOutcome;
import dev.parlour.protocol.Codec;
import dev.parlour.testing.Prerequisites;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Whole games by Debian's chess engines, and by programs that are slow to start, on real clocks. */
@Tag("slow")
class RealEnginesTest extends CommandTestBase {
    private List<String> endings(String flags, String command) throws Exception {
        RunningCommand bot =
                withArguments("bot --json --vs easy --server 127.0.0.1:" + server.port() + " " + flags, command);
        return bot.succeeds()
                .lines()
                .map(line -> Codec.read(line, BotOutcome.class).result().reason())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({"stockfish, ''", "gnuchess, --uci", "toga2, ''"})
    void anEngineMatesOnAClock(String program, String flags) throws Exception {
        assertThat(endings("--game chess --clock 10+0 --uci", Prerequisites.program(program) + " " + flags))
                .containsExactly("checkmate");
    }

    @ParameterizedTest
    @CsvSource({"stockfish, ''", "gnuchess, --uci", "toga2, ''"})
    void anEngineWinsWithEitherColourUnderALimitOfNodes(String program, String flags) throws Exception {
        RunningCommand arena = withArguments(
                "arena --game chess --games 2 --nodes 5000 --seed 1 --json --uci-option Hash=16 easy",
                "uci:" + Prerequisites.program(program) + " " + flags);

        assertThat(Codec.read(arena.succeeds(), ArenaReport.class).bots().get(1).wins())
                .isEqualTo(2);
    }

    @Test
    void anEngineStartsOffItsClockInAGameAndItsRematch() throws Exception {
        String engine = "sleep 4; " + Prerequisites.program("stockfish");

        assertThat(endings("--game chess --clock 3+1 --games 2 --move-time 50 --uci", engine))
                .containsExactly("checkmate", "checkmate");
    }

    @Test
    void aProgramStartsOffItsClockInAGameAndItsRematch() throws Exception {
        String program = "sleep 4; " + Prerequisites.program("python3") + " ../examples/bots/battleship.py";

        assertThat(endings("--game battleship --clock 3+1 --games 2 --exec", program))
                .containsExactly("fleet_sunk", "fleet_sunk");
    }
}
