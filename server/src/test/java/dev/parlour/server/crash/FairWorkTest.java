package dev.parlour.server.crash;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.games.chess.Chess;
import dev.parlour.games.life.Life;
import dev.parlour.match.Catalog;
import dev.parlour.server.Server;
import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.testing.Metronome;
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
class FairWorkTest {
    private static final int MORE_THAN_WORKERS = Runtime.getRuntime().availableProcessors() + 2;

    private final ManualTime time = new ManualTime();
    private final Metronome game = new Metronome();
    private final List<Client> waiting = new ArrayList<>();
    private Server server;
    private Sources sources;
    private InetAddress busy;
    private InetAddress other;

    @BeforeEach
    void keepOneAddressBusy() throws IOException {
        server = Server.start(
                new Catalog(List.of(game, new Life(), new Chess())),
                time,
                "--memory",
                "--port=0",
                "--password-queue=2",
                "--world-memory=4096");
        sources = new Sources(server.port());
        busy = sources.newAddress();
        other = sources.newAddress();
        while (waiting.size() < MORE_THAN_WORKERS) {
            Client client = new Client(sources, busy);
            client.postMove(client.create("metronome"), Metronome.speed(Metronome.HEAVY));
            waiting.add(client);
        }
        game.heavyBegun.join();
    }

    @AfterEach
    void stop() throws IOException {
        game.heavyMayEnd.complete(null);
        sources.close();
        server.close();
    }

    @Test
    void anotherAddressMovesWatchesAReplayAndRegisters() throws IOException {
        Client anne = new Client(sources, other);
        anne.move(anne.create("life"), Client.GLIDER);
        String replay = anne.playShortChess(new Client(sources, other));
        assertThat(sources.get(other, "/api/replays/" + replay + "/frames")).contains("\"total\":3");
        anne.expect("welcome", "'type':'register','name':'Anne','password':'correct horse'");

        game.heavyMayEnd.complete(null);
        for (Client client : waiting) {
            assertThat(client.answer()).contains("\"type\":\"update\"");
        }
    }

    @Test
    void anAddressThatFillsThePasswordQueueKeepsNobodyElseOut() throws IOException {
        List<Client> flood = new ArrayList<>();
        while (flood.size() < 4) {
            Client client = new Client(sources, busy);
            client.post("'type':'register','name':'Flood %d','password':'correct horse'", flood.size());
            flood.add(client);
        }
        new Client(sources, other).expect("welcome", "'type':'register','name':'Anne','password':'correct horse'");

        game.heavyMayEnd.complete(null);
        List<String> answers = new ArrayList<>();
        for (Client client : flood) {
            answers.add(client.answer());
        }
        assertThat(answers).anyMatch(answer -> answer.contains("rate_limited"));
    }

    @Test
    void aMoveThatWaitsForItsAddressDoesNotHoldUpItsWorld() throws IOException {
        Client anne = new Client(sources, other);
        String room = anne.create("life");
        Client intruder = new Client(sources, busy).join(room);
        intruder.postMove(room, Client.GLIDER);

        for (int move = 0; move < 3; move++) {
            assertThat(anne.move(room, "{'kind':'clear'}")).contains("\"population\":0");
        }
        game.heavyMayEnd.complete(null);
        assertThat(intruder.answer()).contains("\"population\":5");
    }

    @Test
    void aWorldThatABusyAddressAskedForFirstStillLoadsForItsOwner() throws IOException {
        Client anne = new Client(sources, other);
        String room = anne.create("life");
        anne.leave(room);
        anne.ask("'type':'chat','room':'%s','text':'The room has dealt with the leaving.'", room);
        time.advance(Duration.ofMinutes(2));

        new Client(sources, busy).post("'type':'watch','room':'%s'", room);
        new Client(sources, other).join(room);
    }
}
