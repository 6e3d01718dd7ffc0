package dev.parlour.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.server.Server;
import dev.parlour.testing.Jwts;
import dev.parlour.testing.TcpProxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JwtSupplierTest {

    @Test
    void eachConnectionAsksForAJwtUntilOneIsRefused(@TempDir Path folder) throws Exception {
        Iterator<Supplier<String>> answers = List.<Supplier<String>>of(
                        () -> Jwts.of("anne", "Anne"),
                        () -> {
                            throw new IllegalStateException("The login service is down.");
                        },
                        () -> Jwts.of("anne", "Annie"),
                        () -> Jwts.hs256(Jwts.SECRET, "{'sub':'anne','exp':1}"))
                .iterator();
        List<ClientEvent> events = new CopyOnWriteArrayList<>();
        Path secret = Files.writeString(folder.resolve("secret"), Jwts.SECRET);
        try (Server server = Server.start("--memory", "--port=0", "--jwt-secret-file=" + secret);
                TcpProxy proxy = new TcpProxy(server.port());
                ParlourClient client = ParlourClient.connect(
                        ClientSettings.of(ServerAddress.parse(proxy.address()))
                                .withJwt(() -> answers.next().get()),
                        events::add)) {
            assertThat(client.welcome().join().player().name()).isEqualTo("Anne");
            proxy.cut();
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> events.stream().anyMatch(ClientEvent.Reconnected.class::isInstance));
            client.request(new ClientMessage.Ping()).join();
            assertThat(new ParlourApi(ServerAddress.parse(proxy.address()))
                            .player("annie", 1, 1)
                            .name())
                    .isEqualTo("Annie");
            proxy.cut();
            await().atMost(Duration.ofMinutes(1))
                    .until(() -> events.contains(new ClientEvent.Ended("The token has expired. Get a new one.")));
        }
    }
}
