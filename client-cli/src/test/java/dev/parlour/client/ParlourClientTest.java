package dev.parlour.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.parlour.games.battleship.BattleshipMove;
import dev.parlour.games.chess.Chess;
import dev.parlour.match.Catalog;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.RoomStatus;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Update;
import dev.parlour.server.Server;
import dev.parlour.testing.TcpProxy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(60)
class ParlourClientTest {
    private static final ClientMessage QUEUE = new ClientMessage.Queue("battleship", null, null, null);
    private static final ClientMessage AGAINST_A_BOT =
            new ClientMessage.Create("battleship", null, null, Level.EASY, null, null, null);

    private final Server server = start();
    private final TcpProxy proxy = new TcpProxy(server.port());
    private final ClientSettings proxied = ClientSettings.of(ServerAddress.parse(proxy.address()));
    private final ClientSettings direct = ClientSettings.of(ServerAddress.parse("127.0.0.1:" + server.port()));
    private final List<ParlourClient> clients = new ArrayList<>();

    ParlourClientTest() throws Exception {}

    private static Server start() throws Exception {
        return Server.start("--memory", "--port", "0", "--bot-delay", "0");
    }

    @AfterEach
    void stop() throws Exception {
        clients.forEach(ParlourClient::close);
        proxy.close();
        server.close();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aMoveIsAppliedOnceWhetherItOrItsAnswerWasLost(boolean arrived) throws Exception {
        Player anne = new Player(proxied);
        String room = anne.open(AGAINST_A_BOT);
        anne.awaitMessage(Update.class);
        var answer = anne.askAcrossACut(place(room, "destroyer", "A1", "A2"), arrived);

        assertThat(((Update) answer.get()).turn()).isEqualTo(1);
        assertThat(((Update) anne.ask(place(room, "cruiser", "B1", "B2", "B3")).get()).turn())
                .isEqualTo(2);
    }

    @Test
    void anInputThatWasLostIsNotSentAgainAndABadOneReachesTheListener() throws Exception {
        Player anne = new Player(proxied);
        String room = anne.open(new ClientMessage.Create("snakes", null, null, Level.EASY, null, null, null));
        anne.awaitMessage(Update.class);
        proxy.loseRequests();
        anne.client.input(new ClientMessage.Input(room, Payload.parse("{\"kind\":\"lost\"}"), null));
        await().until(proxy::hasLostBytes);
        proxy.cut();
        anne.awaitEvent(ClientEvent.Reconnected.class);
        anne.awaitMessage(Update.class);
        anne.client.input(new ClientMessage.Input(room, Payload.parse("{\"kind\":\"steer\",\"to\":\"back\"}"), null));

        assertThat(anne.awaitMessage(ServerMessage.Failure.class).message()).contains("up, down");
    }

    @Test
    void aTakebackThatIsSentAgainTakesBackOneTurn() throws Exception {
        Player anne = new Player(proxied);
        String room = anne.open(new ClientMessage.Create("chess", null, null, Level.EASY, 0, null, null));
        anne.awaitMessage(Update.class);
        for (String move : List.of("Nf3", "Ng1")) {
            anne.ask(new ClientMessage.Move(room, Payload.ofKind(new Chess.Move(move)), null))
                    .get();
            anne.awaitMessage(Update.class);
            anne.awaitMessage(Update.class);
        }
        anne.askAcrossACut(new ClientMessage.Takeback(room, true, null), true)
                .exceptionally(stale -> null)
                .get();

        var history = (ServerMessage.History)
                anne.ask(new ClientMessage.History(room, 0, null)).get();
        assertThat(history.total()).isEqualTo(3);
    }

    @Test
    void aCreateThatIsSentAgainOpensOneRoom() throws Exception {
        Player anne = new Player(proxied);
        Room room = (Room) anne.askAcrossACut(AGAINST_A_BOT, true).get();

        assertThat(new Player(direct.withToken(anne.welcome.token())).welcome.rooms())
                .containsExactly(room.room());
    }

    @Test
    void requestsThatArrangeATableSurviveTheLossOfTheirAnswers() throws Exception {
        Player anne = new Player(proxied);
        List<Level> bots = Arrays.asList(null, Level.EASY, null, null);
        String room = anne.open(new ClientMessage.Create("spades", null, null, null, null, null, null, bots));
        new Player(direct).ask(new ClientMessage.Join(room, 2)).get();
        assertThat(((Room) anne.askAcrossACut(new ClientMessage.Join(room, 3), true)
                                .get())
                        .seat())
                .isEqualTo(3);

        var filled = anne.askAcrossACut(new ClientMessage.SeatBot(room, 0, Level.EASY), true);
        assertThat(((Room) filled.get()).status()).isEqualTo(RoomStatus.PLAYING);
    }

    @Test
    void whoResignsToAStandInAcrossALostConnectionGoesOnAsAWatcher() throws Exception {
        Player anne = new Player(proxied);
        String room = anne.open(new ClientMessage.Create("spades", null, null, null, null, null, null));
        new Player(direct).ask(new ClientMessage.Join(room)).get();
        anne.ask(new ClientMessage.Ping()).get();
        anne.askAcrossACut(new ClientMessage.Start(room, Level.EASY), true).get();

        assertThat(((Room) anne.askAcrossACut(new ClientMessage.Resign(room), true)
                                .get())
                        .seat())
                .isNull();
        assertThat(anne.events).noneMatch(ClientEvent.PlaceLost.class::isInstance);
    }

    @Test
    void chatIsNeverSentTwice() throws Exception {
        Player anne = new Player(proxied);
        var answer = anne.askAcrossACut(new ClientMessage.Chat(anne.open(AGAINST_A_BOT), "hello"), false);

        assertThatThrownBy(answer::get).hasMessageContaining("may not have reached");
    }

    @Test
    void aPlaceInTheQueueIsTakenUpAgain() throws Exception {
        Player anne = new Player(proxied);
        anne.ask(QUEUE).get();
        proxy.cut();
        anne.awaitEvent(ClientEvent.Reconnected.class);
        anne.awaitMessage(ServerMessage.Queued.class);
        Player bob = new Player(direct);
        bob.ask(QUEUE).get();

        assertThat(anne.awaitMessage(Room.class).room())
                .isEqualTo(bob.awaitMessage(Room.class).room());
    }

    @Test
    void aMatchMadeWhileAwayIsFoundAndNotQueuedForAgain() throws Exception {
        Player anne = new Player(proxied);
        anne.ask(QUEUE).get();
        proxy.loseAnswers();
        Player bob = new Player(direct);
        bob.ask(QUEUE).get();
        String room = bob.awaitMessage(Room.class).room();
        proxy.cut();
        anne.awaitEvent(ClientEvent.Reconnected.class);
        anne.ask(new ClientMessage.Ping()).get();

        assertThat(anne.events)
                .noneMatch(event -> event instanceof ClientEvent.Received received
                        && received.message() instanceof ServerMessage.Queued);
        assertThat(anne.awaitMessage(Room.class).room()).isEqualTo(room);
    }

    @Test
    void aSilentLinkIsNoticedAndAWatcherReturns() throws Exception {
        String room = new Player(direct).open(AGAINST_A_BOT);
        Player watcher = new Player(proxied.withTiming(Duration.ofMillis(300), Duration.ofMinutes(1)));
        watcher.open(new ClientMessage.Watch(room));
        proxy.loseAnswers();
        watcher.awaitEvent(ClientEvent.Reconnected.class);

        assertThat(watcher.awaitMessage(Room.class).seat()).isNull();
    }

    @Test
    void aReplacedClientDoesNotTakeItsSeatBack() throws Exception {
        Player older = new Player(proxied);
        String room = older.open(AGAINST_A_BOT);
        Player newer = new Player(direct.withToken(older.welcome.token()));
        newer.open(new ClientMessage.Join(room));
        older.awaitEvent(ClientEvent.PlaceLost.class);
        proxy.cut();
        older.awaitEvent(ClientEvent.Reconnected.class);
        older.ask(new ClientMessage.Ping()).get();

        assertThat(newer.ask(place(room, "destroyer", "A1", "A2")).get()).isInstanceOf(Update.class);
    }

    @Test
    void aServerThatHasForgottenThePlayerEndsTheClient() throws Exception {
        Player anne = new Player(proxied);
        try (Server forgetful = start()) {
            proxy.forwardTo(forgetful.port());
            proxy.cut();

            assertThat(anne.awaitEvent(ClientEvent.Ended.class).message()).contains("no longer knows");
            assertThatThrownBy(anne.ask(QUEUE)::get).hasCauseInstanceOf(ClientException.class);
        }
    }

    @Test
    void patienceRunsOut() throws Exception {
        Player anne = new Player(proxied.withTiming(Duration.ofSeconds(5), Duration.ofMillis(200)));
        proxy.goOffline();

        assertThat(anne.awaitEvent(ClientEvent.Ended.class).message()).contains("Gave up");
    }

    @Test
    void aLogoutEndsEveryClientOfTheToken() throws Exception {
        Player anne = new Player(direct);
        Player elsewhere = new Player(direct.withToken(anne.welcome.token()));

        assertThat(anne.ask(new ClientMessage.Logout()).get()).isInstanceOf(ServerMessage.Ok.class);
        assertThat(elsewhere.events.take()).isInstanceOf(ClientEvent.Ended.class);
        assertThatThrownBy(anne.ask(QUEUE)::get).hasMessageContaining("logged out");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aLogoutSucceedsWhetherItOrItsAnswerWasLost(boolean arrived) throws Exception {
        Player anne = new Player(proxied);

        assertThat(anne.askAcrossACut(new ClientMessage.Logout(), arrived).get())
                .isInstanceOf(ServerMessage.Ok.class);
        assertThatThrownBy(() -> new Player(direct.withToken(anne.welcome.token())))
                .hasCauseInstanceOf(ClientException.class);
    }

    @Test
    void aChangeOfPasswordIsNeverSentTwice() throws Exception {
        Player anne = new Player(proxied);
        anne.ask(new ClientMessage.Register("Anne", "swordfish")).get();
        var answer = anne.askAcrossACut(new ClientMessage.ChangePassword("swordfish", "halibut"), true);

        assertThatThrownBy(answer::get).hasMessageContaining("may not have reached");
    }

    @Test
    void newsOfOtherRoomsAndKeptChatArePassedOn() throws Exception {
        Player anne = new Player(direct);
        Player elsewhere = new Player(direct.withToken(anne.welcome.token()));
        String room = anne.open(AGAINST_A_BOT);
        anne.ask(new ClientMessage.Chat(room, "hello")).get();

        assertThat(elsewhere.awaitMessage(ServerMessage.Activity.class).room()).isEqualTo(room);
        elsewhere.open(new ClientMessage.Join(room));
        assertThat(elsewhere.awaitMessage(ServerMessage.ChatLog.class).lines())
                .extracting(ServerMessage.Chat::text)
                .containsExactly("hello");
    }

    @Test
    void aQuietFinishedRoomIsKeptOnlyByThoseWhoAskToKeepIt() throws Exception {
        try (SkippingTime time = new SkippingTime();
                Server skipping = Server.start(Catalog.installed(), time, "--memory", "--port", "0")) {
            var there = ClientSettings.of(ServerAddress.parse("127.0.0.1:" + skipping.port()));
            Player anne = new Player(there);
            Player bob = new Player(there);
            Player program = new Player(there);
            anne.client.keepFinishedRooms();
            bob.client.keepFinishedRooms();
            String room = anne.open(new ClientMessage.Create("chess", null, null, null, null, null, null));
            bob.open(new ClientMessage.Join(room));
            program.open(new ClientMessage.Watch(room));
            anne.ask(new ClientMessage.Resign(room)).get();
            anne.ask(new ClientMessage.Chat(room, "good game")).get();

            time.skip(Duration.ofMinutes(11));
            assertThat(program.awaitMessage(ServerMessage.Notice.class).code()).isEqualTo(ServerMessage.Notice.CLOSED);
            anne.awaitMessage(ServerMessage.ChatLog.class);
            bob.awaitMessage(ServerMessage.ChatLog.class);
            anne.ask(new ClientMessage.Chat(room, "again?")).get();
            assertThat(bob.awaitMessage(ServerMessage.Chat.class).text()).isEqualTo("again?");
            assertThat(((Room) bob.ask(new ClientMessage.Rematch(room, true)).get()).watchers())
                    .isZero();
            anne.ask(new ClientMessage.Rematch(room, true)).get();
            assertThat(bob.awaitMessage(Update.class).room()).isNotEqualTo(room);
        }
    }

    private static ClientMessage place(String room, String ship, String... cells) {
        return new ClientMessage.Move(room, Payload.ofKind(new BattleshipMove.Place(ship, List.of(cells))), null);
    }

    private final class Player {
        final BlockingQueue<ClientEvent> events = new LinkedBlockingQueue<>();
        final ParlourClient client;
        final ServerMessage.Welcome welcome;

        Player(ClientSettings settings) throws Exception {
            client = ParlourClient.connect(settings, events::add);
            clients.add(client);
            welcome = client.welcome().get();
        }

        CompletableFuture<ServerMessage> ask(ClientMessage request) {
            return client.request(request);
        }

        String open(ClientMessage request) throws Exception {
            return ((Room) ask(request).get()).room();
        }

        CompletableFuture<ServerMessage> askAcrossACut(ClientMessage request, boolean arrives) {
            if (arrives) {
                proxy.loseAnswers();
            } else {
                proxy.loseRequests();
            }
            var answer = ask(request);
            await().until(proxy::hasLostBytes);
            proxy.cut();
            return answer;
        }

        <T extends ClientEvent> T awaitEvent(Class<T> type) throws InterruptedException {
            ClientEvent event = events.take();
            return type.isInstance(event) ? type.cast(event) : awaitEvent(type);
        }

        <T extends ServerMessage> T awaitMessage(Class<T> type) throws InterruptedException {
            ServerMessage message = awaitEvent(ClientEvent.Received.class).message();
            return type.isInstance(message) ? type.cast(message) : awaitMessage(type);
        }
    }
}
