package dev.parlour.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Standings;
import dev.parlour.protocol.Tournament;
import dev.parlour.server.Server;
import dev.parlour.testing.TcpProxy;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;

/** Requests to a tournament across lost connections. */
@Timeout(120)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class TournamentRequestsTest {
    private static final ClientMessage CREATE = new ClientMessage.CreateTournament(
            "chess", Tournament.Format.ROUND_ROBIN, null, null, null, null, null, true, null);

    private final Server server = Server.start("--memory", "--port=0", "--no-rate-limits");
    private final ServerAddress address = ServerAddress.parse("127.0.0.1:" + server.port());
    private final ParlourApi api = new ParlourApi(address);
    private final ParlourClient anne =
            ParlourClient.connect(ClientSettings.of(address).withRegistration("Anne", "open sesame"), event -> {});

    @AfterAll
    void stop() {
        anne.close();
        server.close();
    }

    @Test
    void aRequestWhoseAnswerWasLostSucceedsAndCountsOnce() throws Exception {
        int before = api.tournaments(null, 1, 100).tournaments().size();
        String code = acrossACut(CREATE).tournament().code();
        assertThat(api.tournaments(null, 1, 100).tournaments()).hasSize(before + 1);

        assertThat(acrossACut(new ClientMessage.Enter(code, null)).entrant()).isEqualTo(1);
        assertThatThrownBy(() -> acrossACut(new ClientMessage.Enter(code, Level.EASY)))
                .hasMessageContaining("may not have reached");
        assertThat(acrossACut(new ClientMessage.StartTournament(code))
                        .tournament()
                        .standings())
                .hasSize(2);
        assertThat(acrossACut(new ClientMessage.CancelTournament(code))
                        .tournament()
                        .cancelled())
                .isTrue();
    }

    @Test
    void aFollowerHearsWhatChangedWhileItWasAway() throws Exception {
        String code = ((Standings) anne.request(CREATE).get()).tournament().code();
        BlockingQueue<ClientEvent> events = new LinkedBlockingQueue<>();
        try (TcpProxy proxy = new TcpProxy(server.port());
                ParlourClient ben =
                        ParlourClient.connect(ClientSettings.of(ServerAddress.parse(proxy.address())), events::add)) {
            ben.request(new ClientMessage.Follow(code, null)).get();
            proxy.goOffline();
            anne.request(new ClientMessage.Enter(code, null)).get();
            events.clear();
            proxy.forwardTo(server.port());

            assertThat(nextStandings(events).tournament().standings())
                    .extracting(Tournament.Standing::name)
                    .containsExactly("Anne");
            assertThatThrownBy(() ->
                            anne.request(new ClientMessage.Enter(code, null)).get())
                    .as("a double entry that is no repeat")
                    .hasCauseInstanceOf(ClientException.class);
        }
    }

    /** Sends a request as Anne, and cuts the connection once the server has answered in vain. */
    private Standings acrossACut(ClientMessage request) throws Exception {
        try (TcpProxy proxy = new TcpProxy(server.port());
                ParlourClient client = ParlourClient.connect(
                        ClientSettings.of(ServerAddress.parse(proxy.address()))
                                .withToken(anne.welcome().get().token())
                                .withTiming(Duration.ofHours(1), Duration.ofMinutes(1)),
                        event -> {})) {
            client.welcome().get();
            proxy.loseAnswers();
            CompletableFuture<ServerMessage> answer = client.request(request);
            await().atMost(Duration.ofMinutes(1))
                    .pollInterval(Duration.ofMillis(5))
                    .until(proxy::hasLostBytes);
            proxy.cut();
            return (Standings) answer.get();
        }
    }

    private static Standings nextStandings(BlockingQueue<ClientEvent> events) throws InterruptedException {
        return events.take() instanceof ClientEvent.Received received && received.message() instanceof Standings found
                ? found
                : nextStandings(events);
    }
}
