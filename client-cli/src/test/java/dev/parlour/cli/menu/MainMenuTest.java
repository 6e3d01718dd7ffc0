package dev.parlour.cli.menu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.fullscreen.VirtualTerminal;
import dev.parlour.client.ParlourClient;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.ServerMessage.Room;
import dev.parlour.server.Server;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainMenuTest {
    private static final Pattern CODE = Pattern.compile("Chess · ([A-Z2-9]{8})");

    @TempDir
    Path config;

    private Server server;

    @BeforeEach
    void start() throws Exception {
        server = VirtualTerminal.newServer();
    }

    @AfterEach
    void stop() throws Exception {
        server.close();
    }

    private static PlayChoices chess(boolean fresh) {
        return new PlayChoices(null, "chess", Level.EASY, false, "white", Map.of("variant", "standard"), null, fresh);
    }

    static VirtualTerminal choose(VirtualTerminal player, String label) {
        return player.type(player.await(Pattern.compile("(\\d)  " + label)).group(1));
    }

    static VirtualTerminal back(VirtualTerminal player, String to) {
        return player.press(Key.Named.ESCAPE).await(to);
    }

    @Test
    void aGuestsGameIsOfferedAgainThenWatchedAndReplayed() throws Exception {
        String code;
        try (var anne = new VirtualTerminal(server, config, "Anne", chess(false))) {
            code = anne.await("Your move").await(CODE).group(1);
        }
        try (var anne = new VirtualTerminal(server, config, "Anne", chess(true))) {
            assertThat(anne.await("Your move").await(CODE).group(1)).isNotEqualTo(code);
        }
        try (var anne = new VirtualTerminal(server, config, "Anne", chess(false));
                var ben = new VirtualTerminal(server, config, "Ben", VirtualTerminal.joining(code))) {
            anne.await("You have an unfinished game").type("2").await("Chess · " + code);
            ben.await("Every seat in that room is taken").type("\n").await("Watching");

            anne.await("Your move").type("e4\n");
            anne.type("/");
            choose(choose(anne, "Resign"), "Yes, resign").await("Game over");
            back(back(anne, "Play a bot"), "What shall we play?");
            choose(anne, "Your games").await("Unfinished").await("Enter: resume");
            anne.press(Key.Arrow.DOWN).await("Enter: replay").type("\n").await("Replay " + code);
            anne.await("The start").press(Key.Named.END).await("Game over");
            anne.press(Key.Named.HOME).await("The start").type(" ").await("Game over");
        }
    }

    @Test
    void aStageNameAndAChosenNameKeepTheOpenGame() throws Exception {
        try (var guest = new VirtualTerminal(VirtualTerminal.settings(server), config, chess(false), true)) {
            guest.await("Your move");
            back(back(guest, "Play a bot"), "What shall we play?");
            choose(guest, "Football Shootout").await("Football Fan (guest)");
            back(guest, "What shall we play?");
            choose(choose(guest, "Name and account"), "Choose a name").type("\n");
            guest.await("1 to 32").type("Mary Read\n").await("Welcome, Mary Read");

            choose(guest, "Back to Chess").type("\tStill here\n").await(": Still here");
        }
    }

    @Test
    void anAccountsGamesRunOnFromPageToPage() throws Exception {
        try (var elsewhere = ParlourClient.connect(VirtualTerminal.settings(server), event -> {});
                var anne = new VirtualTerminal(server, config, "Anne", VirtualTerminal.NO_CHOICES)) {
            elsewhere.request(new ClientMessage.Register("Bonny", "swordfish")).join();
            for (int game = 0; game < ListPage.ROWS + 3; game++) {
                var create = new ClientMessage.Create("battleship", null, null, Level.EASY, null, null, null);
                Room room = (Room) elsewhere.request(create).join();
                if (game >= 2) {
                    elsewhere.request(new ClientMessage.Resign(room.room())).join();
                }
            }
            choose(choose(anne, "Name and account"), "Log in")
                    .type("Bonny\nswordfish\n")
                    .await("Welcome, Bonny");

            String first = choose(anne, "Your games")
                    .await("Page 1")
                    .await("Enter: resume")
                    .screen();
            String second = anne.press(Key.Arrow.RIGHT).await("Page 2").screen();

            assertThat(first.lines().filter(row -> row.contains("Unfinished"))).hasSize(2);
            assertThat(first.lines().filter(row -> row.contains("Battleship"))).hasSize(ListPage.ROWS);
            assertThat(second.lines().filter(row -> row.contains("Battleship"))).hasSize(3);
        }
    }

    @Test
    void aDeadCodeLeavesThePlayerFreeToRegisterLogOutAndLogIn() throws Exception {
        try (var anne = new VirtualTerminal(server, config, "Anne", VirtualTerminal.joining("ZZZZZZZZ"))) {
            anne.await("No room");
            choose(choose(anne, "Name and account"), "Register").type("Bonny\nswordfish\nswordfist");
            assertThat(anne.await(Pattern.compile("(?s)•{9}.*•{9}")).group()).doesNotContain("swordfis");
            anne.type("\n")
                    .await("passwords differ")
                    .type("swordfish\nswordfish\n")
                    .await("logged in as Bonny");
            choose(anne, "Your games").await("No games yet");
            choose(choose(choose(back(anne, "What shall we play?"), "Your account"), "Log out"), "Yes")
                    .await("Welcome, Guest");
            choose(choose(anne, "Name and account"), "Log in")
                    .type("bonny\nswordfish\n")
                    .await("Welcome, Bonny");
        }
    }
}
