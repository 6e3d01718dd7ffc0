package dev.parlour.cli.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.cli.CommandTestBase;
import dev.parlour.cli.RunningCommand;
import dev.parlour.cli.fullscreen.VirtualTerminal;
import dev.parlour.client.ClientEvent;
import dev.parlour.client.ParlourClient;
import dev.parlour.games.chess.Chess;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class BotTakebackTest extends CommandTestBase {
    /** Notes each position that it is given, and always answers e5. */
    private static final String ENGINE = """
            while read -r line; do
              case $line in
                uci) echo uciok ;;
                isready) echo readyok ;;
                position*) echo "$line" >> "$(dirname "$0")/positions" ;;
                go*) echo bestmove e7e5 ;;
              esac
            done
            """;

    private final AtomicReference<ServerMessage.Update> latest = new AtomicReference<>();

    @Test
    void aBotGrantsATakebackAndItsEngineIsGivenTheNewLine(@TempDir Path folder) throws Exception {
        Path script = Files.writeString(folder.resolve("engine.sh"), ENGINE);
        try (ParlourClient anne = ParlourClient.connect(VirtualTerminal.settings(server), this::read)) {
            var create = new ClientMessage.Create("chess", null, null, null, 0, null, null);
            String room = ((ServerMessage.Room) anne.request(create).get()).room();
            RunningCommand bot = RunningCommand.withArguments(
                    "bot --game chess --join " + room + " --server 127.0.0.1:" + server.port(),
                    "--uci",
                    "sh " + script);
            awaitSeq(1);
            anne.request(move(room, "e4")).get();
            awaitSeq(3);
            anne.request(new ClientMessage.Takeback(room, null, 3L)).get();
            awaitSeq(4);
            assertThat(latest.get().undone()).isEqualTo(2);
            anne.request(move(room, "d4")).get();
            awaitSeq(6);
            anne.request(new ClientMessage.Resign(room)).get();
            assertThat(bot.succeeds()).contains("won (resigned)");
        }
        assertThat(Files.readAllLines(folder.resolve("positions")))
                .containsExactly("position startpos moves e2e4", "position startpos moves d2d4");
    }

    private static ClientMessage.Move move(String room, String text) {
        return new ClientMessage.Move(room, Payload.ofKind(new Chess.Move(text)), null);
    }

    private void awaitSeq(long seq) {
        await().atMost(Duration.ofMinutes(1))
                .until(() -> latest.get() != null && latest.get().seq() >= seq);
    }

    private void read(ClientEvent event) {
        if (event instanceof ClientEvent.Received received
                && received.message() instanceof ServerMessage.Update update) {
            latest.set(update);
        }
    }
}
