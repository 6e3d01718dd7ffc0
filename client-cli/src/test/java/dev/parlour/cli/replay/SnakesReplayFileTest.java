package dev.parlour.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.RunningCommand;
import dev.parlour.game.Sitter;
import dev.parlour.game.Status;
import dev.parlour.match.Catalog;
import dev.parlour.match.Match;
import dev.parlour.match.Rules;
import dev.parlour.match.Seed;
import dev.parlour.match.SystemInput;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.Replay;
import dev.parlour.protocol.Result;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The replay command on a real-time match, in which Anne turns up once and nobody steers again. */
class SnakesReplayFileTest {
    private static final long TURNS_AT = 31;

    @TempDir
    Path folder;

    private static Replay played() {
        Rules rules = Catalog.installed().find("snakes").orElseThrow();
        Payload options = rules.options(null);
        Seed seed = Seed.draw(new Random(1));
        Payload up = Payload.parse("{\"kind\":\"steer\",\"to\":\"up\"}");
        SystemInput turn = new SystemInput.Tick(List.of(new SystemInput.SeatInput(0, up)));
        Match end = rules.start(options, List.of(new Sitter("Anne", false), new Sitter("Ben", false)), seed)
                .tickTo(TURNS_AT)
                .apply(turn)
                .state()
                .tickTo(Long.MAX_VALUE);
        Status.Over over = (Status.Over) end.status();
        return new Replay(
                Replay.FORMAT,
                "K7QM2XPD",
                rules.id(),
                rules.version(),
                options,
                null,
                false,
                0,
                List.of(
                        new Participant("Anne", true, false, null, null, null),
                        new Participant("Ben", true, false, null, null, null)),
                seed.commitment(),
                seed.hex(),
                List.of(new Replay.Turn(Replay.Turn.NO_SEAT, Payload.ofKind(turn), null, TURNS_AT)),
                end.ticks(),
                new Result(over.winner(), over.reason(), seed.hex()));
    }

    private RunningCommand replay(String flags, String json) throws Exception {
        return new RunningCommand(false, "replay " + flags + Files.writeString(folder.resolve("match.json"), json));
    }

    @Test
    void aPipeGetsASummaryAndNotEveryTick() throws Exception {
        Replay match = played();
        assertThat(replay("", Codec.write(match)).succeeds())
                .containsOnlyOnce(match.ticks() + " ticks, with 1 input.")
                .contains("crashed 1")
                .doesNotContain("Tick 1 of");
    }

    @Test
    void anHonestRecordIsVerified() throws Exception {
        assertThat(replay("--verify ", Codec.write(played())).succeeds()).contains("is verified", "their 1 input are");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "to":"up"  | "to":"right"
            "ticks":31 | "ticks":5
            "ticks":31 | "ticks":3100
            """)
    void aChangedInputOrCountOfTicksFails(String honest, String changed) throws Exception {
        assertThat(replay("--verify ", Codec.write(played()).replace(honest, changed))
                        .status())
                .isEqualTo(1);
    }
}
