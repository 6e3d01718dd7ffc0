package dev.parlour.cli.menu;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.fullscreen.FullScreenTestBase;
import dev.parlour.cli.fullscreen.VirtualTerminal;
import dev.parlour.client.ClientEvent;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ParlourClient;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.protocol.ServerMessage.Welcome;
import dev.parlour.protocol.TimeControl;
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
import org.junit.jupiter.api.Test;

/** The menus, while the player's friends and other connections are busy too. */
class MenusTest extends FullScreenTestBase {
    private static final String HOME = "What shall we play?";

    private final List<ParlourClient> clients = new ArrayList<>();
    private final List<ClientEvent> events = new CopyOnWriteArrayList<>();

    @AfterEach
    void closeClients() {
        clients.forEach(ParlourClient::close);
    }

    private ParlourClient connect(ClientSettings as) {
        ParlourClient client = ParlourClient.connect(as, events::add);
        clients.add(client);
        client.welcome().join();
        return client;
    }

    private static PlayChoices chess(boolean invite, String side) {
        return new PlayChoices(null, "chess", null, invite, side, Map.of("variant", "standard"), null, false);
    }

    private static String createRoom(ParlourClient host, Level bot) {
        return ((Room) ask(host, new ClientMessage.Create("chess", null, null, bot, null, null, null))).room();
    }

    private static ServerMessage ask(ParlourClient client, ClientMessage request) {
        return client.request(request).join();
    }

    private TimeControl clockOf(String code) throws InterruptedException {
        return new ParlourApi(settings().server())
                .listings(List.of(code))
                .get(0)
                .clock();
    }

    private String savedToken() throws IOException {
        try (var files = Files.walk(config)) {
            Path file =
                    files.filter(path -> path.endsWith("1.json")).findFirst().orElseThrow();
            return Payload.parse(Files.readString(file)).json().path("token").asString();
        }
    }

    private static void register(VirtualTerminal player, String name) {
        player.choose("Name and account")
                .choose("Register")
                .type(name + "\nswordfish\nswordfish\n")
                .await("logged in as " + name);
    }

    private void awaitALogout() {
        await().until(() -> events.stream().anyMatch(ClientEvent.Ended.class::isInstance));
    }

    @Test
    void loggingOutEndsTheTokenAndForgetsIt() throws Exception {
        var anne = open("Anne", VirtualTerminal.NO_CHOICES);
        register(anne, "Bonny");
        String token = savedToken();
        connect(settings().withToken(token));
        anne.choose("Your account")
                .choose("Log out")
                .await("Yes, log out")
                .type("2\n")
                .await("Welcome, Guest");

        awaitALogout();
        assertThat(savedToken()).isNotEqualTo(token);
    }

    @Test
    void aNewPasswordEndsTheOtherLoginsAndSurvivesDoubledEnters() throws Exception {
        var anne = open("Anne", VirtualTerminal.NO_CHOICES);
        register(anne, "Bonny");
        ask(connect(settings()), new ClientMessage.Login("Bonny", "swordfish"));
        anne.choose("Your account").choose("Change password").type("swordfish\n\nhalibut\n\nhalibut");
        assertThat(anne.await(Pattern.compile("(?s)•{9}.*•{7}.*•{7}")).group()).doesNotContain("halibut");
        anne.type("\n").await("Your password is changed");

        awaitALogout();
        assertThat(ask(connect(settings()), new ClientMessage.Login("Bonny", "halibut")))
                .isInstanceOf(Welcome.class);
    }

    @Test
    void clocksShowTheirTermsAndADoubledKeyOpensOneRoom() throws Exception {
        var anne = open("Anne", chess(true, "white"));
        anne.resize(80, 23).await("3 min + 2 s a move").await("may take 10 min over a move");
        anne.press(Key.Arrow.DOWN).await("away for at least 1 min").await("6  1 day a move");
        String code = anne.type("66").roomCode();

        assertThat(connect(settings().withToken(savedToken())).welcome().join().rooms())
                .containsExactly(code);
        assertThat(clockOf(code)).isEqualTo(TimeControl.ofPerMove(86_400));
    }

    @Test
    void onePressAcceptsOtherTermsButADoubledOneDoesNot() throws Exception {
        ask(connect(settings()), new ClientMessage.Queue("chess", null, new TimeControl(300, 3), null));
        var anne = open("Anne", chess(false, null));
        anne.choose("Quick match").await("How much time").type("11").await("Press a number to accept");
        assertThat(anne.screen()).contains("no clock, rated").containsPattern("1  .*5 min \\+ 3 s a move, rated");

        String code = anne.type("1").roomCode();
        assertThat(clockOf(code)).isEqualTo(new TimeControl(300, 3));
    }

    @Test
    void aPastedLinkDoesWhatItIsFor() throws Exception {
        ParlourClient host = connect(settings());
        String waiting = createRoom(host, null);
        String over = createRoom(host, Level.EASY);
        ask(host, new ClientMessage.Resign(over));
        var anne = open("Anne", VirtualTerminal.NO_CHOICES);
        anne.choose("Join a friend")
                .type(settings().server() + "/replay/" + over + "\n")
                .await("Replay " + over);
        anne.backTo("code or link")
                .type(settings().server() + "/r/" + over + "\n")
                .await("That game is over");
        anne.backTo("code or link")
                .type(settings().server() + "/watch/" + waiting + "\n")
                .await("Chess · " + waiting);

        assertThat(((Room) ask(connect(settings()), new ClientMessage.Join(waiting))).seat())
                .isEqualTo(1);
    }

    @Test
    void yourGamesFollowAnotherConnectionAndGoBySeatNotByName() throws Exception {
        var sam = open("Sam", VirtualTerminal.NO_CHOICES);
        sam.choose("Your games").await("No games yet");
        ParlourClient elsewhere = connect(settings().withToken(savedToken()));
        String code = createRoom(elsewhere, null);
        ask(connect(settings().withName("Sam")), new ClientMessage.Join(code));
        sam.await(Pattern.compile("Sam \\[guest] +Unfinished"));

        ask(elsewhere, new ClientMessage.Resign(code));
        sam.await("You lost");
    }

    @Test
    void aSideIsNotMistakenForThatOfAnOpponentOfTheSameName() throws Exception {
        String code = createRoom(connect(settings().withName("Sam")), null);
        try (var sam = open("Sam", VirtualTerminal.joining(code))) {
            sam.roomCode();
        }
        try (var sam = open("Sam", chess(true, "white"))) {
            sam.await("How much time");
        }
        try (var sam = open("Sam", chess(true, "black"))) {
            sam.await("You have an unfinished game");
        }
    }

    @Test
    void anUnprovenRatingIsMarked() throws Exception {
        ParlourClient winner = connect(settings());
        ParlourClient loser = connect(settings());
        ask(winner, new ClientMessage.Register("Bonny", "swordfish"));
        var queue = new ClientMessage.Queue("battleship", null, null, null);
        ask(winner, queue);
        ask(loser, queue);
        await().until(() -> rooms().size() >= 2);
        String code = rooms().get(0);
        for (ParlourClient player : List.of(winner, loser)) {
            ask(player, new ClientMessage.Move(code, Payload.parse("{\"kind\":\"autoPlace\"}"), 0));
        }
        ask(loser, new ClientMessage.Resign(code));

        var anne = open("Anne", VirtualTerminal.NO_CHOICES);
        anne.resize(80, 23).await(HOME).choose("Battleship").choose("Leaderboards");
        anne.await(Pattern.compile("Bonny +1\\d{3}\\?"));
        anne.await("? is provisional");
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
