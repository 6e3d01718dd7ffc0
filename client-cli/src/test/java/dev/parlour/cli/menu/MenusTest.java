package dev.parlour.cli.menu;

import static dev.parlour.cli.menu.MainMenuTest.back;
import static dev.parlour.cli.menu.MainMenuTest.choose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.fullscreen.VirtualTerminal;
import dev.parlour.client.ClientEvent;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ParlourClient;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Welcome;
import dev.parlour.protocol.TimeControl;
import dev.parlour.server.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The menus, while the player's friends and other connections are busy too. */
class MenusTest {
    private static final String HOME = "What shall we play?";
    private static final Pattern CODE = Pattern.compile("Chess · ([A-Z2-9]{8})");

    @TempDir
    Path config;

    private final List<ParlourClient> clients = new ArrayList<>();
    private final List<ClientEvent> events = new CopyOnWriteArrayList<>();
    private Server server;
    private ClientSettings settings;

    @BeforeEach
    void start() throws Exception {
        server = VirtualTerminal.newServer();
        settings = VirtualTerminal.settings(server);
    }

    @AfterEach
    void stop() throws Exception {
        clients.forEach(ParlourClient::close);
        server.close();
    }

    private ParlourClient connect(ClientSettings as) {
        ParlourClient client = ParlourClient.connect(as, events::add);
        clients.add(client);
        client.welcome().join();
        return client;
    }

    private VirtualTerminal terminal(String name, PlayChoices choices) {
        return new VirtualTerminal(server, config, name, choices);
    }

    private static PlayChoices chess(boolean invite, String side) {
        return new PlayChoices(null, "chess", null, invite, side, Map.of("variant", "standard"), null, false);
    }

    private static String open(ParlourClient host, Level bot) {
        return ((Room) host.request(new ClientMessage.Create("chess", null, null, bot, null, null, null))
                        .join())
                .room();
    }

    private String savedToken() throws IOException {
        try (var files = Files.walk(config)) {
            Path file =
                    files.filter(path -> path.endsWith("1.json")).findFirst().orElseThrow();
            return Payload.parse(Files.readString(file)).json().path("token").asString();
        }
    }

    private static void register(VirtualTerminal player, String name) {
        choose(choose(player, "Name and account"), "Register")
                .type(name + "\nswordfish\nswordfish\n")
                .await("logged in as " + name);
    }

    private void awaitALogout() {
        await().until(() -> events.stream().anyMatch(ClientEvent.Ended.class::isInstance));
    }

    @Test
    void loggingOutEndsTheTokenAndForgetsIt() throws Exception {
        try (var anne = terminal("Anne", VirtualTerminal.NO_CHOICES)) {
            register(anne, "Bonny");
            String token = savedToken();
            connect(settings.withToken(token));
            choose(choose(anne, "Your account"), "Log out")
                    .await("Yes, log out")
                    .type("2\n")
                    .await("Welcome, Guest");

            awaitALogout();
            assertThat(savedToken()).isNotEqualTo(token);
        }
    }

    @Test
    void aNewPasswordEndsTheOtherLoginsAndSurvivesDoubledEnters() throws Exception {
        try (var anne = terminal("Anne", VirtualTerminal.NO_CHOICES)) {
            register(anne, "Bonny");
            connect(settings)
                    .request(new ClientMessage.Login("Bonny", "swordfish"))
                    .join();
            choose(choose(anne, "Your account"), "Change password").type("swordfish\n\nhalibut\n\nhalibut");
            assertThat(anne.await(Pattern.compile("(?s)•{9}.*•{7}.*•{7}")).group())
                    .doesNotContain("halibut");
            anne.type("\n").await("Your password is changed");

            awaitALogout();
            assertThat(connect(settings)
                            .request(new ClientMessage.Login("Bonny", "halibut"))
                            .join())
                    .isInstanceOf(Welcome.class);
        }
    }

    @Test
    void clocksShowTheirTermsAndADoubledKeyOpensOneRoom() throws Exception {
        try (var anne = terminal("Anne", chess(true, "white"))) {
            anne.resize(80, 23).await("3 min + 2 s a move").await("may take 10 min over a move");
            anne.press(Key.Arrow.DOWN).await("away for at least 1 min").await("5  1 day a move");
            String code = anne.type("55").await(CODE).group(1);

            assertThat(connect(settings.withToken(savedToken()))
                            .welcome()
                            .join()
                            .rooms())
                    .containsExactly(code);
            assertThat(new ParlourApi(settings.server())
                            .listings(List.of(code))
                            .get(0)
                            .clock())
                    .isEqualTo(TimeControl.ofPerMove(86_400));
        }
    }

    @Test
    void onePressAcceptsOtherTermsButADoubledOneDoesNot() throws Exception {
        connect(settings)
                .request(new ClientMessage.Queue("chess", null, new TimeControl(300, 3), null))
                .join();
        try (var anne = terminal("Anne", chess(false, null))) {
            choose(anne, "Quick match").await("How much time").type("11").await("Press a number to accept");
            assertThat(anne.screen()).contains("no clock, rated").containsPattern("1  .*5 min \\+ 3 s a move, rated");

            String code = anne.type("1").await(CODE).group(1);
            assertThat(new ParlourApi(settings.server())
                            .listings(List.of(code))
                            .get(0)
                            .clock())
                    .isEqualTo(new TimeControl(300, 3));
        }
    }

    @Test
    void aPastedLinkDoesWhatItIsFor() throws Exception {
        ParlourClient host = connect(settings);
        String waiting = open(host, null);
        String over = open(host, Level.EASY);
        host.request(new ClientMessage.Resign(over)).join();
        try (var anne = terminal("Anne", VirtualTerminal.NO_CHOICES)) {
            choose(anne, "Join a friend")
                    .type(settings.server() + "/replay/" + over + "\n")
                    .await("Replay " + over);
            back(anne, "code or link")
                    .type(settings.server() + "/r/" + over + "\n")
                    .await("That game is over");
            back(anne, "code or link")
                    .type(settings.server() + "/watch/" + waiting + "\n")
                    .await("Chess · " + waiting);

            assertThat(((Room) connect(settings)
                                    .request(new ClientMessage.Join(waiting))
                                    .join())
                            .seat())
                    .isEqualTo(1);
        }
    }

    @Test
    void yourGamesFollowAnotherConnectionAndGoBySeatNotByName() throws Exception {
        try (var sam = terminal("Sam", VirtualTerminal.NO_CHOICES)) {
            choose(sam, "Your games").await("No games yet");
            ParlourClient elsewhere = connect(settings.withToken(savedToken()));
            String code = open(elsewhere, null);
            connect(settings.withName("Sam"))
                    .request(new ClientMessage.Join(code))
                    .join();
            sam.await(Pattern.compile("Sam \\[guest] +Unfinished"));

            elsewhere.request(new ClientMessage.Resign(code)).join();
            sam.await("You lost");
        }
    }

    @Test
    void aSideIsNotMistakenForThatOfAnOpponentOfTheSameName() throws Exception {
        String code = open(connect(settings.withName("Sam")), null);
        try (var sam = terminal("Sam", VirtualTerminal.joining(code))) {
            sam.await(CODE);
        }
        try (var sam = terminal("Sam", chess(true, "white"))) {
            sam.await("How much time");
        }
        try (var sam = terminal("Sam", chess(true, "black"))) {
            sam.await("You have an unfinished game");
        }
    }

    @Test
    void anUnprovenRatingIsMarked() throws Exception {
        ParlourClient winner = connect(settings);
        ParlourClient loser = connect(settings);
        winner.request(new ClientMessage.Register("Bonny", "swordfish")).join();
        var queue = new ClientMessage.Queue("battleship", null, null, null);
        winner.request(queue).join();
        loser.request(queue).join();
        await().until(() -> rooms().size() >= 2);
        String code = rooms().get(0);
        for (ParlourClient player : List.of(winner, loser)) {
            player.request(new ClientMessage.Move(code, Payload.parse("{\"kind\":\"autoPlace\"}"), 0))
                    .join();
        }
        loser.request(new ClientMessage.Resign(code)).join();

        try (var anne = terminal("Anne", VirtualTerminal.NO_CHOICES)) {
            choose(choose(anne.resize(80, 23).await(HOME), "Battleship"), "Leaderboards");
            anne.await(Pattern.compile("Bonny +1\\d{3}\\?"));
            anne.await("? is provisional");
        }
    }

    private List<String> rooms() {
        return events.stream()
                .flatMap(event ->
                        event instanceof ClientEvent.Received received && received.message() instanceof Room room
                                ? Stream.of(room.room())
                                : Stream.empty())
                .toList();
    }
}
