package dev.parlour.server.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.match.Catalog;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Codec;
import dev.parlour.protocol.Envelope;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.server.Server;
import dev.parlour.server.account.Accounts;
import dev.parlour.server.account.LoginPolicy;
import dev.parlour.server.account.PasswordHasher;
import dev.parlour.server.account.TextValidator;
import dev.parlour.server.limit.Limits;
import dev.parlour.server.message.OutgoingMessage;
import dev.parlour.server.options.LimitOptions;
import dev.parlour.server.options.LoginOptions;
import dev.parlour.server.session.ClientConnection;
import dev.parlour.server.session.Session;
import dev.parlour.server.session.SessionServices;
import dev.parlour.server.testing.ManualTime;
import dev.parlour.server.testing.Schedulers;
import dev.parlour.server.time.Uptime;
import dev.parlour.server.wire.TwoPlayerRoom;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What happens around a writer that is stuck in a commit until the test lets it go. */
@Timeout(120)
class SlowStoreTest {
    private static final int GAMES = 20;
    private static final int PINGS = 8;
    private static final String ROOMS_WITH_A_CRUISER = "SELECT room FROM journal WHERE entry LIKE '%cruiser%'";

    private final ManualTime time = new ManualTime();
    private final CompletableFuture<Void> release = new CompletableFuture<>();

    private void stall(Database database) {
        CompletableFuture<Void> stuck = new CompletableFuture<>();
        database.write(sql -> {
            stuck.complete(null);
            // The limit keeps a failed test from hanging as it closes the database.
            return release.completeOnTimeout(null, 60, TimeUnit.SECONDS).join();
        });
        stuck.join();
    }

    @Test
    void closingTheServerFinishesEveryWriteThatWasTaken(@TempDir Path folder) {
        try (StoreUnderTest store = new StoreUnderTest(false, folder)) {
            store.serve(Catalog.installed());
            Server server = store.server;
            List<TwoPlayerRoom> games =
                    Stream.generate(store.clients::placing).limit(GAMES).toList();
            // Nothing on the wire shows that a write is taken but not yet committed, so the test looks inside.
            Database database =
                    (Database) assertThat(server).extracting("database").actual();
            String move =
                    TwoPlayerRoom.place("cruiser", TwoPlayerRoom.FLEETS.get(0).subList(0, 3));
            CompletableFuture<Void> closing;
            synchronized (assertThat(database).extracting("journal.log").actual()) {
                games.forEach(game -> game.seat(0).post("{'type':'move','room':'%s','move':%s}", game.code(), move));
                CommitBuffers buffers = (CommitBuffers)
                        assertThat(database).extracting("journal.buffers").actual();
                await().until(() -> buffers.rooms().size() == GAMES);

                closing = CompletableFuture.runAsync(server::close);
                await().untilAsserted(() -> assertThat(database)
                        .extracting("journal.logWriter.queue.closed")
                        .isEqualTo(true));

                assertThat(closing).isNotDone();
                assertThat(store.column(ROOMS_WITH_A_CRUISER)).isEmpty();
            }
            closing.join();

            assertThat(store.column(ROOMS_WITH_A_CRUISER))
                    .containsExactlyInAnyOrderElementsOf(
                            games.stream().map(TwoPlayerRoom::code).toList());
        }
    }

    @Test
    void aConnectionIsNotReadWhileTheStoreIsBehindAndLosesNothing() throws Exception {
        try (Database database = Database.open(SqlEngine.inMemory(), new Uptime(time))) {
            FakeConnection connection = new FakeConnection();
            Session session = session(connection, database);
            stall(database);

            session.receive(new Envelope<>(new ClientMessage.Hello(Codec.PROTOCOL, null, null, null), null));
            for (int i = 0; i < PINGS; i++) {
                assertThat(connection.reading).isTrue();
                session.receive(new Envelope<>(new ClientMessage.Ping(), null));
            }
            assertThat(connection.reading).isFalse();
            assertThat(connection.tasks).isEmpty();
            assertThat(connection.sent).isEmpty();

            release.complete(null);
            while (connection.sent.size() <= PINGS) {
                connection.tasks.take().run();
            }
            assertThat(connection.reading).isTrue();
            assertThat(connection.sent.remove(0)).isInstanceOf(ServerMessage.Welcome.class);
            assertThat(connection.sent).hasOnlyElementsOfType(ServerMessage.Pong.class);
        }
    }

    /** Makes a session with the services that a hello and a ping need. */
    private Session session(ClientConnection connection, Database database) throws IOException {
        TextValidator textValidator = new TextValidator(32, 500);
        Accounts accounts = new Accounts(
                new PlayerStore(database),
                new PasswordHasher(Schedulers.on(Runnable::run), 1, waited -> {}),
                textValidator,
                new SecureRandom(),
                LoginPolicy.of(new LoginOptions(), time, Runnable::run));
        Limits limits = new Limits(new LimitOptions(), true, time);
        return new Session(
                connection,
                limits.newConnection(InetAddress.getLoopbackAddress(), connection::close),
                new SessionServices(
                        Catalog.installed(),
                        accounts,
                        null,
                        null,
                        null,
                        null,
                        null,
                        null,
                        time,
                        null,
                        limits,
                        textValidator,
                        null,
                        null));
    }

    /** A connection whose tasks run on the test's thread. */
    private static final class FakeConnection implements ClientConnection {
        final BlockingQueue<Runnable> tasks = new LinkedBlockingQueue<>();
        final List<ServerMessage> sent = new ArrayList<>();
        boolean reading = true;

        @Override
        public void execute(Runnable task) {
            tasks.add(task);
        }

        @Override
        public void send(OutgoingMessage message) {
            sent.add(message.message());
        }

        @Override
        public void close() {
            throw new AssertionError("A slow store is no reason to hang up");
        }

        @Override
        public boolean isOpen() {
            return true;
        }

        @Override
        public void setReading(boolean wanted) {
            reading = wanted;
        }

        @Override
        public long lag() {
            return 0;
        }
    }
}
