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
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The parts of the full-screen client that all games share. */
class FullScreenTest extends FullScreenTestBase {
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
        try (var ben = new VirtualTerminal(settings(), config, NO_CHOICES, false)) {
            assertThat(ben.await("(guest)").showsColour()).isFalse();
        }
    }

    @Test
    void aMissingServerEndsTheClientWithOneLine() {
        ClientSettings settings = settings();
        server.close();
        assertThatThrownBy(() -> new VirtualTerminal(settings, config, NO_CHOICES, true).awaitEnd())
                .cause()
                .isInstanceOf(CommandFailure.class)
                .hasMessageStartingWith("Cannot reach a server");
    }

    @Test
    void keysTypedBeforeTheRoomArrivesAreMeantForIt() {
        var anne = host("chess", null);
        guest(anne).type("\tGood evening\n");
        anne.await("Ben: Good evening");
    }

    @Test
    void chatIsOnlyEverText() {
        var anne = host("chess", null);
        var ben = guest(anne).await("Their move");
        ben.press(Key.Named.TAB, new Key.Pasted("\u001B[2J日本\n/?"), Key.Named.ENTER);
        anne.await("Ben: [2J日本 /?").await("Your move");
    }

    @Test
    void aDrawMayBeDeclinedOrAccepted() {
        var anne = host("chess", null);
        var ben = guest(anne);
        anne.await("Your move").type("/").choose("Offer a draw").await("You have offered a draw.");
        ben.await("Anne offers a draw.").type("/").choose("Decline the draw");
        anne.await("Your offer of a draw was declined.").type("e4\n").awaitGone("declined");
        anne.await("Their move").type("/").choose("Offer a draw");
        ben.await("Anne offers a draw.").type("/").choose("Accept the draw").await("Game over: a draw");
        anne.await("Game over: a draw");
    }

    @Test
    void aRatedGameEndsWithTheRatingAndARematch() {
        PlayChoices queue = VirtualTerminal.entering(new ClientMessage.Queue("battleship", null, null, null));
        var anne = open("Anne", queue);
        var ben = open("Ben", queue);
        // Both place their fleets at once.
        ben.await("Your move");
        String first = anne.await("Your move").roomCode();
        anne.type("/")
                .choose("Resign")
                .choose("Yes, resign")
                .await(Pattern.compile("you lose.*Rating \\d+\\? \\(-\\d+\\)"));
        anne.type("r").await("Rematch offered");
        ben.await(Pattern.compile("you win.*Rating \\d+\\? \\(\\+\\d+\\)\\. Rematch\\? Press R"));
        ben.type("r").await("Your move");
        assertThat(anne.await("Your move").roomCode()).isNotEqualTo(first);
    }

    @Test
    void onlyTheClockOfThePlayerToMoveRuns() {
        var anne = host("chess", new TimeControl(300, 0));
        var ben = guest(anne);
        anne.await("5:00 waits").type("e4\n");
        ben.await("Your move").type("e5\n");

        assertThat(anne.await(Pattern.compile("▸ Anne \\[guest]  4:.*")).group())
                .endsWith("Ben [guest]  5:00");
    }

    @Test
    void aPlayerWhoQuitsIsShownAsAwayAndToldHowToReturn() {
        var anne = host("chess", null);
        PlayChoices room = VirtualTerminal.joining(anne.roomCode());
        var ben = open("Ben", room).await("Their move");
        assertThat(ben.quit()).singleElement().asString().contains("--join " + anne.roomCode());
        anne.await("Ben [guest] (away)");
        open("Ben", room);
        anne.await("Ben is back.").awaitGone("(away)");
    }

    @Test
    void escapeLeavesForTheMenuWhileTheGameGoesOn() {
        var anne = host("chess", null);
        var ben = guest(anne).await("Their move");
        ben.press(Key.Named.ESCAPE).await("Your game goes on.");
        anne.await("Your move").type("e4\n");
        ben.await("Chess: It is your move.").choose("Back to Chess").await("Your move");
    }

    @Test
    void aRestartedServerCostsThePlayersNothing() throws IOException {
        String[] durable = {"--data", config.resolve("data").toString(), "--port", "0", "--no-rate-limits"};
        server.close();
        server = Server.start(durable);
        try (TcpProxy proxy = new TcpProxy(server.port())) {
            var settings = ClientSettings.of(ServerAddress.parse(String.valueOf(proxy.address())));
            var anne = open(settings.withName("Anne"), VirtualTerminal.creating("chess", null, null));
            var ben = open(settings.withName("Ben"), VirtualTerminal.joining(anne.roomCode()));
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
