package dev.parlour.server.abuse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.games.chess.Chess;
import dev.parlour.games.chess.ChessVersion1;
import dev.parlour.games.life.Life;
import dev.parlour.match.Catalog;
import dev.parlour.server.Server;
import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.testing.TickingCounterGame;
import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** One address asks for more heavy moves than there are workers, and none of them ends until the test says so. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "Elsewhere 127.0.0.1 may be the only loopback address")
class FairSchedulingTest {
    private static final int MORE_THAN_WORKERS = Runtime.getRuntime().availableProcessors() + 2;

    private final ManualTime time = new ManualTime();
    private final TickingCounterGame game = new TickingCounterGame();
    private final List<RawGuest> waiting = new ArrayList<>();
    private Server server;
    private LoopbackAddresses addresses;
    private InetAddress busy;
    private InetAddress other;

    @BeforeEach
    void keepOneAddressBusy() throws IOException {
        server = Server.start(
                new Catalog(List.of(game, new Life(), new Chess(), new ChessVersion1())),
                time,
                "--memory",
                "--port=0",
                "--password-queue=2",
                "--world-memory=4096");
        addresses = new LoopbackAddresses(server.port());
        busy = addresses.newAddress();
        other = addresses.newAddress();
        while (waiting.size() < MORE_THAN_WORKERS) {
            RawGuest client = addresses.client(busy);
            client.postMove(client.create("metronome"), TickingCounterGame.speed(TickingCounterGame.HEAVY));
            waiting.add(client);
        }
        game.heavyBegun.join();
    }

    @AfterEach
    void stop() throws IOException {
        game.heavyMayEnd.complete(null);
        addresses.close();
        server.close();
    }

    @Test
    void anotherAddressMovesWatchesAReplayAndRegisters() throws IOException {
        RawGuest anne = addresses.client(other);
        anne.move(anne.create("life"), RawGuest.GLIDER);
        String replay = anne.playShortChess(addresses.client(other));
        assertThat(addresses.get(other, "/api/replays/" + replay + "/frames")).contains("\"total\":3");
        anne.expect("welcome", "'type':'register','name':'Anne','password':'correct horse'");

        game.heavyMayEnd.complete(null);
        for (RawGuest client : waiting) {
            assertThat(client.answer()).contains("\"type\":\"update\"");
        }
    }

    @Test
    void anAddressThatFillsThePasswordQueueKeepsNobodyElseOut() throws IOException {
        List<RawGuest> flood = new ArrayList<>();
        while (flood.size() < 4) {
            RawGuest client = addresses.client(busy);
            client.post("'type':'register','name':'Flood %d','password':'correct horse'", flood.size());
            flood.add(client);
        }
        addresses.client(other).expect("welcome", "'type':'register','name':'Anne','password':'correct horse'");

        game.heavyMayEnd.complete(null);
        List<String> answers = new ArrayList<>();
        for (RawGuest client : flood) {
            answers.add(client.answer());
        }
        assertThat(answers).anyMatch(answer -> answer.contains("rate_limited"));
    }

    @Test
    void aMoveThatWaitsForItsAddressDoesNotHoldUpItsWorld() throws IOException {
        RawGuest anne = addresses.client(other);
        String room = anne.create("life");
        RawGuest intruder = addresses.client(busy).join(room);
        intruder.postMove(room, RawGuest.GLIDER);

        for (int move = 0; move < 3; move++) {
            assertThat(anne.move(room, "{'kind':'clear'}")).contains("\"population\":0");
        }
        game.heavyMayEnd.complete(null);
        assertThat(intruder.answer()).contains("\"population\":5");
    }

    @Test
    void aWorldThatABusyAddressAskedForFirstStillLoadsForItsOwner() throws IOException {
        RawGuest anne = addresses.client(other);
        String room = anne.create("life");
        anne.leave(room);
        anne.ask("'type':'chat','room':'%s','text':'The room has dealt with the leaving.'", room);
        time.advance(Duration.ofMinutes(2));

        addresses.client(busy).post("'type':'watch','room':'%s'", room);
        addresses.client(other).join(room);
    }
}
