package dev.parlour.cli.games.snakes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.cli.RunningCommand;
import dev.parlour.cli.bot.BotOutcome;
import dev.parlour.cli.fullscreen.FullScreenTestBase;
import dev.parlour.cli.fullscreen.VirtualTerminal;
import dev.parlour.client.ClientEvent;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ParlourClient;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class PlaySnakesTest extends FullScreenTestBase {
    /** Stays on its first update until it is let go, and notes the tick of each that it is given. */
    private static final String SLOW_AT_FIRST = """
            cd "$(dirname "$0")"
            read -r room
            while read -r update; do
              echo "$update" | sed 's/.*"tick":\\([0-9]*\\).*/\\1/' >>ticks
              until [ -e go ]; do sleep 0.02; done
              echo '{"kind":"steer","to":"sideways"}'
            done
            """;

    @Test
    void twoKeysFromTheWelcomeStartAGameAgainstThreeBotsWhichTheKeysSteer() {
        var anne = open("Anne", VirtualTerminal.NO_CHOICES);
        anne.choose("Snakes").choose("Play three bots").await("2:00 left").type("w");

        String screen = anne.await("You crashed.").screen();
        assertThat(screen.lines().filter(row -> row.startsWith("│"))).hasSize(20);
        assertThat(screen).doesNotContain("Your move");
        // Left alone, a snake would have crashed in its own row.
        assertThat(screen.lines().skip(1).findFirst().orElseThrow()).contains("×");
    }

    @Test
    void plainModeTakesNoSeatInARealTimeGame() throws Exception {
        String code = host("snakes", null).roomCode();

        for (String how : List.of("snakes --bot easy", "--join " + code, "--watch " + code)) {
            RunningCommand plain = piped("play " + how);
            assertThat(plain.failsWith(2)).contains("Snakes runs in real time, and needs the full screen.");
            assertThat(plain.out()).doesNotContain(code);
        }
        assertThat(server.rooms()).isEqualTo(1);
    }

    @Test
    void aBuiltInBotSteersToTheEnd() throws Exception {
        String line = piped(
                        "bot --game snakes --vs easy --json --option players=2 --option mode=timed --option speed=30 --option seconds=1")
                .succeeds();
        BotOutcome outcome = Codec.read(line, BotOutcome.class);

        assertThat(outcome.ticks()).isEqualTo(120);
        assertThat(new ParlourApi(settings().server()).replay(outcome.room()).moves())
                .anyMatch(step -> step.move().toString().contains("\"seat\":" + outcome.seat()));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSlowProgramSkipsTicksAndForfeitsByAMalformedInput(@TempDir Path folder) throws Exception {
        Path script = Files.writeString(folder.resolve("slow.sh"), SLOW_AT_FIRST);
        Path ticks = folder.resolve("ticks");
        AtomicLong seen = new AtomicLong();
        try (ParlourClient anne = ParlourClient.connect(settings(), event -> {
            if (event instanceof ClientEvent.Received received
                    && received.message() instanceof ServerMessage.Update update) {
                seen.set(update.tick());
            }
        })) {
            var create = new ClientMessage.Create(
                    "snakes",
                    Payload.parse("{\"players\":2,\"speed\":30,\"mode\":\"timed\"}"),
                    null,
                    null,
                    null,
                    null,
                    null);
            String room = ((ServerMessage.Room) anne.request(create).get()).room();
            RunningCommand bot = RunningCommand.withArguments(
                    "bot --game snakes --patience 60 --join " + room + " --server 127.0.0.1:" + server.port(),
                    "--exec",
                    "sh " + script);
            await().atMost(Duration.ofMinutes(1)).until(() -> Files.exists(ticks) && Files.size(ticks) > 0);
            long first = Long.parseLong(Files.readAllLines(ticks).get(0));
            await().until(() -> seen.get() > first + 20);
            Files.createFile(folder.resolve("go"));

            assertThat(bot.failsWith(1)).contains("sideways", "was refused");
            assertThat(Files.readAllLines(ticks)).doesNotContain(String.valueOf(first + 1));
        }
    }
}
