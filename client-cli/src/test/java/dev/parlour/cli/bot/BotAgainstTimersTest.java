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
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.server.Server;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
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
        List<ClientEvent> seen = new CopyOnWriteArrayList<>();
        // Spades times its turns only if two people are at the table.
        try (ParlourClient anne = person(seen);
                ParlourClient ben = person(seen)) {
            List<Level> bots = Arrays.asList(null, null, null, Level.EASY);
            var create = new ClientMessage.Create(
                    "spades", Payload.parse("{\"hands\":1}"), null, null, null, null, null, bots);
            String room = ((Room) anne.request(create).get()).room();
            ben.request(new ClientMessage.Join(room)).get();
            RunningCommand bot = RunningCommand.withArguments(
                    "bot --game spades --join " + room + " --server 127.0.0.1:" + server.port(),
                    "--exec",
                    "sh " + script);
            await().atMost(Duration.ofMinutes(1)).until(() -> Files.exists(folder.resolve("asked")));
            time.skip(Duration.ofSeconds(31));
            await().until(() -> seen.toString().contains("timedOut"));
            Files.createFile(folder.resolve("go"));

            // The late bid is stale, and the bot goes on to play its thirteen cards.
            assertThat(bot.succeeds()).contains("(hands_played) after 14 turns");
        }
    }

    /** Connects a player who makes the first legal move at each turn. */
    @SuppressWarnings("FutureReturnValueIgnored") // A refused move would stall the game, which fails the test.
    private ParlourClient person(List<ClientEvent> seen) {
        AtomicReference<ParlourClient> client = new AtomicReference<>();
        client.set(ParlourClient.connect(VirtualTerminal.settings(server), event -> {
            seen.add(event);
            if (event instanceof ClientEvent.Received received
                    && received.message() instanceof ServerMessage.Update update
                    && update.legal() != null) {
                client.get()
                        .request(new ClientMessage.Move(
                                update.room(), update.legal().get(0), update.turn()));
            }
        }));
        return client.get();
    }
}
