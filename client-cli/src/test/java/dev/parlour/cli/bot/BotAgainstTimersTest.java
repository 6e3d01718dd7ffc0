package dev.parlour.cli.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.cli.CommandTestBase;
import dev.parlour.cli.RunningCommand;
import dev.parlour.cli.fullscreen.VirtualTerminal;
import dev.parlour.client.ClientEvent;
import dev.parlour.client.ParlourClient;
import dev.parlour.client.SkippingTime;
import dev.parlour.match.Catalog;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Payload;
import dev.parlour.server.Server;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class BotAgainstTimersTest extends CommandTestBase {
    /** Says that it has been asked, waits for leave to go on, and plays the first legal move of each update. */
    private static final String SLOW_AT_FIRST = """
            cd "$(dirname "$0")"
            read -r room
            echo "$room" > room.json
            while read -r update; do
              touch asked
              until [ -e go ]; do sleep 0.02; done
              echo "$update" | sed 's/.*"legal":.\\({[^}]*}\\).*/\\1/'
            done
            """;

    private final SkippingTime time = new SkippingTime();

    @Override
    protected Server startServer() {
        return Server.start(
                Catalog.installed(), time, "--memory", "--port", "0", "--bot-delay", "0", "--no-rate-limits");
    }

    @AfterEach
    void stopTime() {
        time.close();
    }

    @Test
    void aBotPlaysOnAfterATimerHasMovedForIt(@TempDir Path folder) throws Exception {
        Path script = Files.writeString(folder.resolve("slow.sh"), SLOW_AT_FIRST);
        RunningCommand bot = RunningCommand.withArguments(
                "bot --game spades --vs easy --option hands=1 --server 127.0.0.1:" + server.port(),
                "--exec",
                "sh " + script);
        await().atMost(Duration.ofMinutes(1)).until(() -> Files.exists(folder.resolve("asked")));
        String room = Payload.parse(Files.readString(folder.resolve("room.json")))
                .json()
                .path("room")
                .asString();
        List<ClientEvent> seen = new CopyOnWriteArrayList<>();
        try (ParlourClient watcher = ParlourClient.connect(VirtualTerminal.settings(server), seen::add)) {
            watcher.request(new ClientMessage.Watch(room)).get();
            time.skip(Duration.ofSeconds(31));
            await().atMost(Duration.ofMinutes(1)).until(() -> seen.toString().contains("timedOut"));
        }
        Files.createFile(folder.resolve("go"));

        // The late bid is stale, and the bot goes on to play its thirteen cards.
        assertThat(bot.succeeds()).contains("(hands_played) after 14 turns");
    }
}
