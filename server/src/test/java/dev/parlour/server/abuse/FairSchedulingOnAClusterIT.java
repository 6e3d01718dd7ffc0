package dev.parlour.server.abuse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.games.life.Life;
import dev.parlour.match.Catalog;
import dev.parlour.server.Server;
import dev.parlour.server.testing.TickingCounterGame;
import dev.parlour.server.wire.InProcessCluster;
import dev.parlour.server.wire.TestServer;
import java.io.IOException;
import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** A client's address reaches its room, on whichever node that runs. */
@Tag("slow")
@EnabledOnOs(value = OS.LINUX, disabledReason = "Elsewhere 127.0.0.1 may be the only loopback address")
class FairSchedulingOnAClusterIT {
    private static final int ROOMS = 4 * Runtime.getRuntime().availableProcessors() + 4;

    private final TickingCounterGame game = new TickingCounterGame();

    @Test
    void workAndRoomsAreChargedToTheAddressThatAsked() throws IOException {
        try (InProcessCluster cluster = InProcessCluster.withLimits()) {
            Server first = join(cluster);
            join(cluster);
            try (LoopbackAddresses addresses = new LoopbackAddresses(first.port())) {
                InetAddress busy = addresses.newAddress();
                for (int room = 0; room < ROOMS; room++) {
                    RawGuest client = addresses.client(busy);
                    client.postMove(client.create("metronome"), TickingCounterGame.speed(TickingCounterGame.HEAVY));
                }
                game.heavyBegun.join();

                RawGuest anne = addresses.client();
                for (int room = 0; room < ROOMS; room++) {
                    anne.move(anne.create("life"), RawGuest.GLIDER);
                }

                RawGuest greedy = addresses.client(busy);
                await().pollInterval(Duration.ofMillis(1))
                        .atMost(Duration.ofMinutes(1))
                        .untilAsserted(() -> assertThat(greedy.askForWorld(1)).contains("too many open rooms"));
            } finally {
                game.heavyMayEnd.complete(null);
            }
        }
    }

    private Server join(InProcessCluster cluster) {
        Server server = cluster.start(
                new Catalog(List.of(game, new Life())), "--world-memory=4096", "--address-rooms=" + ROOMS);
        new TestServer(server).awaitReady();
        return server;
    }
}
