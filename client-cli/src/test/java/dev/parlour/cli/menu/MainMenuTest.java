package dev.parlour.cli.menu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.fullscreen.FullScreenTestBase;
import dev.parlour.cli.fullscreen.VirtualTerminal;
import dev.parlour.client.ParlourClient;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.ServerMessage.Room;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class MainMenuTest extends FullScreenTestBase {
    private static PlayChoices chess(boolean fresh) {
        return new PlayChoices(null, "chess", Level.EASY, false, "white", Map.of("variant", "standard"), null, fresh);
    }

    @Test
    void aGuestsGameIsOfferedAgainThenWatchedAndReplayed() throws Exception {
        String code;
        try (var anne = open("Anne", chess(false))) {
            code = anne.await("Your move").roomCode();
        }
        try (var anne = open("Anne", chess(true))) {
            assertThat(anne.await("Your move").roomCode()).isNotEqualTo(code);
        }
        try (var anne = open("Anne", chess(false));
                var ben = open("Ben", VirtualTerminal.joining(code))) {
            anne.await("You have an unfinished game").type("2").await("Chess · " + code);
            ben.await("Every seat in that room is taken").type("\n").await("Watching");

            anne.await("Your move").type("e4\n");
            anne.type("/");
            anne.choose("Resign").choose("Yes, resign").await("Game over");
            anne.backTo("Play a bot").backTo("What shall we play?");
            anne.choose("Your games").await("Unfinished").await("Enter: resume");
            anne.press(Key.Arrow.DOWN).await("Enter: replay").type("\n").await("Replay " + code);
            anne.await("The start").press(Key.Named.END).await("Game over");
            anne.press(Key.Named.HOME).await("The start").type(" ").await("Game over");
        }
    }

    @Test
    void aGamesDefaultNameAndAChosenNameKeepTheOpenGame() throws Exception {
        var guest = open(settings(), chess(false));
        guest.await("Your move");
        guest.backTo("Play a bot").backTo("What shall we play?");
        guest.choose("Football Shootout").await("Football Fan (guest)");
        guest.backTo("What shall we play?");
        guest.choose("Name and account").choose("Choose a name").type("\n");
        guest.await("1 to 32").type("Mary Read\n").await("Welcome, Mary Read");

        guest.choose("Back to Chess").type("\tStill here\n").await(": Still here");
    }

    @Test
    void anAccountsGamesRunOnFromPageToPage() throws Exception {
        try (var elsewhere = ParlourClient.connect(settings(), event -> {});
                var anne = open("Anne", VirtualTerminal.NO_CHOICES)) {
            elsewhere.request(new ClientMessage.Register("Bonny", "swordfish")).join();
            for (int game = 0; game < ListPage.ROWS + 3; game++) {
                var create = new ClientMessage.Create("battleship", null, null, Level.EASY, null, null, null);
                Room room = (Room) elsewhere.request(create).join();
                if (game >= 2) {
                    elsewhere.request(new ClientMessage.Resign(room.room())).join();
                }
            }
            anne.choose("Name and account")
                    .choose("Log in")
                    .type("Bonny\nswordfish\n")
                    .await("Welcome, Bonny");

            String first = anne.choose("Your games")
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
        var anne = open("Anne", VirtualTerminal.joining("ZZZZZZZZ"));
        anne.await("No room");
        anne.choose("Name and account").choose("Register").type("Bonny\nswordfish\nswordfist");
        assertThat(anne.await(Pattern.compile("(?s)•{9}.*•{9}")).group()).doesNotContain("swordfis");
        anne.type("\n").await("passwords differ").type("swordfish\nswordfish\n").await("logged in as Bonny");
        anne.choose("Your games").await("No games yet");
        anne.backTo("What shall we play?")
                .choose("Your account")
                .choose("Log out")
                .choose("Yes")
                .await("Welcome, Guest");
        anne.choose("Name and account")
                .choose("Log in")
                .type("bonny\nswordfish\n")
                .await("Welcome, Bonny");
    }
}
