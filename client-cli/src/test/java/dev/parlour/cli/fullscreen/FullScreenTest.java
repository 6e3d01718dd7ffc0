package dev.parlour.cli.fullscreen;

import static dev.parlour.cli.fullscreen.VirtualTerminal.NO_CHOICES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.console.CommandFailure;
import dev.parlour.cli.menu.PlayChoices;
import dev.parlour.client.ClientSettings;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.TimeControl;
import dev.parlour.server.Server;
import dev.parlour.testing.TcpProxy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What surrounds every game, as a player meets it. */
class FullScreenTest {
    private static final Pattern CODE = Pattern.compile("· (\\w{8}) ");

    @TempDir
    Path folder;

    private final List<VirtualTerminal> terminals = new ArrayList<>();
    private Server server;

    @BeforeEach
    void start() throws Exception {
        server = VirtualTerminal.newServer();
    }

    @AfterEach
    void stop() throws IOException {
        for (VirtualTerminal terminal : terminals) {
            terminal.close();
        }
        server.close();
    }

    private VirtualTerminal open(ClientSettings settings, PlayChoices choices) {
        var terminal = new VirtualTerminal(settings, folder, choices, true);
        terminals.add(terminal);
        return terminal;
    }

    private VirtualTerminal open(String name, PlayChoices choices) {
        return open(VirtualTerminal.settings(server).withName(name), choices);
    }

    private static PlayChoices asking(ClientMessage entry) {
        return new PlayChoices(entry, null, null, false, null, Map.of(), null, false);
    }

    private static PlayChoices hosting(String game, TimeControl clock) {
        return asking(new ClientMessage.Create(game, null, clock, null, 0, null, null));
    }

    private static PlayChoices guestOf(VirtualTerminal host) {
        return VirtualTerminal.joining(host.await(CODE).group(1));
    }

    private static VirtualTerminal choose(VirtualTerminal terminal, String label) {
        return terminal.type(terminal.await(Pattern.compile("(\\d)  " + label)).group(1));
    }

    @Test
    void aWindowThatIsTooSmallSaysSoUntilItIsEnlarged() {
        var anne = open("Anne", NO_CHOICES).await("Anne (guest)");
        anne.resize(60, 20).await("too small: it is 60×20");
        anne.resize(120, 40).await("Ctrl-C: quit");
        assertThat(anne.screen().lines().toList().get(39)).hasSize(119).endsWith("Ctrl-C: quit");
    }

    @Test
    void colourCanBeTurnedOff() throws IOException {
        assertThat(open("Anne", NO_CHOICES).await("(guest)").showsColour()).isTrue();
        try (var ben = new VirtualTerminal(VirtualTerminal.settings(server), folder, NO_CHOICES, false)) {
            assertThat(ben.await("(guest)").showsColour()).isFalse();
        }
    }

    @Test
    void aMissingServerEndsTheClientWithOneLine() {
        ClientSettings settings = VirtualTerminal.settings(server);
        server.close();
        assertThatThrownBy(() -> new VirtualTerminal(settings, folder, NO_CHOICES, true).awaitEnd())
                .cause()
                .isInstanceOf(CommandFailure.class)
                .hasMessageStartingWith("Cannot reach a server");
    }

    @Test
    void keysTypedBeforeTheRoomArrivesAreMeantForIt() {
        var anne = open("Anne", hosting("chess", null));
        open("Ben", guestOf(anne)).type("\tGood evening\n");
        anne.await("Ben: Good evening");
    }

    @Test
    void chatIsOnlyEverText() {
        var anne = open("Anne", hosting("chess", null));
        var ben = open("Ben", guestOf(anne)).await("Their move");
        ben.press(Key.Named.TAB, new Key.Pasted("\u001B[2J日本\n/?"), Key.Named.ENTER);
        anne.await("Ben: [2J日本 /?").await("Your move");
    }

    @Test
    void aDrawMayBeDeclinedOrAccepted() {
        var anne = open("Anne", hosting("chess", null));
        var ben = open("Ben", guestOf(anne));
        choose(anne.await("Your move").type("/"), "Offer a draw").await("You have offered a draw.");
        choose(ben.await("Anne offers a draw.").type("/"), "Decline the draw");
        anne.await("Your offer of a draw was declined.").type("e4\n").awaitGone("declined");
        choose(anne.await("Their move").type("/"), "Offer a draw");
        choose(ben.await("Anne offers a draw.").type("/"), "Accept the draw").await("Game over: a draw");
        anne.await("Game over: a draw");
    }

    @Test
    void aRatedGameEndsWithTheRatingAndARematch() {
        PlayChoices queue = asking(new ClientMessage.Queue("battleship", null, null, null));
        var anne = open("Anne", queue);
        var ben = open("Ben", queue);
        // Both place their fleets at once.
        ben.await("Your move");
        String first = anne.await("Your move").await(CODE).group(1);
        choose(choose(anne.type("/"), "Resign"), "Yes, resign")
                .await(Pattern.compile("you lose.*Rating \\d+\\? \\(-\\d+\\)"));
        anne.type("r").await("Rematch offered");
        ben.await(Pattern.compile("you win.*Rating \\d+\\? \\(\\+\\d+\\)\\. Rematch\\? Press R"));
        ben.type("r").await("Your move");
        assertThat(anne.await("Your move").await(CODE).group(1)).isNotEqualTo(first);
    }

    @Test
    void onlyTheClockOfThePlayerToMoveRuns() {
        var anne = open("Anne", hosting("chess", new TimeControl(300, 0)));
        open("Ben", guestOf(anne));
        assertThat(anne.await(Pattern.compile("▸ Anne \\[guest]  4:.*")).group())
                .endsWith("Ben [guest]  5:00");
    }

    @Test
    void aPlayerWhoQuitsIsShownAsAwayAndToldHowToReturn() {
        var anne = open("Anne", hosting("chess", null));
        PlayChoices room = guestOf(anne);
        var ben = open("Ben", room).await("Their move");
        assertThat(ben.quit())
                .singleElement()
                .asString()
                .contains("--join " + anne.await(CODE).group(1));
        anne.await("Ben [guest] (away)");
        open("Ben", room);
        anne.await("Ben is back.").awaitGone("(away)");
    }

    @Test
    void escapeLeavesForTheMenuWhileTheGameGoesOn() {
        var anne = open("Anne", hosting("chess", null));
        var ben = open("Ben", guestOf(anne)).await("Their move");
        ben.press(Key.Named.ESCAPE).await("Your game goes on.");
        anne.await("Your move").type("e4\n");
        choose(ben.await("Chess: It is your move."), "Back to Chess").await("Your move");
    }

    @Test
    void aRestartedServerCostsThePlayersNothing() throws IOException {
        String[] durable = {"--data", folder.resolve("data").toString(), "--port", "0", "--no-rate-limits"};
        server.close();
        server = Server.start(durable);
        try (TcpProxy proxy = new TcpProxy(server.port())) {
            var settings = ClientSettings.of(ServerAddress.parse(String.valueOf(proxy.address())));
            var anne = open(settings.withName("Anne"), hosting("chess", null));
            var ben = open(settings.withName("Ben"), guestOf(anne));
            anne.await("Your move").type("f3\n");
            ben.await("Your move").type("e5\n").await("Their move");
            anne.await("Your move");
            proxy.goOffline();
            server.close();
            anne.await("Reconnecting").type("g4\n");
            server = Server.start(durable);
            proxy.forwardTo(server.port());
            ben.await("Your move").type("Qh4\n").await("you win (checkmate)");
            anne.await("you lose").awaitGone("Reconnecting");
        }
    }
}
