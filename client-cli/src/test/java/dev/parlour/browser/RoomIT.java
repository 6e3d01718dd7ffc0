package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.match.Catalog;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The parts of the room page that every game shares. Each person is a tab of one browser. */
class RoomIT extends BrowserTestBase {

    private static final String NAME = "<b id=x>Ben</b>";
    private static final String LINE = "<img id=x src=x onerror=alert(1)>";

    @Override
    Catalog catalog() {
        return new Catalog(List.of(new NimGame()));
    }

    @Test
    void peopleMeetTalkAndPartAroundAGame() {
        open("/play/nim").press("Get a link to send").see("One seat is waiting");
        String link = anne.address();
        String host = anne.tab();
        String ben = anne.openTab(server.url("/?guest"));
        become(NAME);
        anne.visit(link).find(".chat input").sendKeys(LINE, Keys.ENTER);
        anne.see(LINE).press("Offer a draw").see("You have offered a draw.");
        String watcher = anne.openTab(link + "?guest");
        anne.see("Every seat is taken").inspect("full").press("Watch the game").see("You are watching.");

        anne.in(host).see(NAME + " offers a draw.").see(LINE).see("1 watching").inspect("draw-offer");
        assertThat(anne.all("#x")).isEmpty();
        anne.press("Decline");
        NimGame.take(anne, 4).see("Three sticks are the most.").inspect("refused");
        NimGame.take(anne, 3).see("Waiting for " + NAME);
        anne.in(watcher).see("Sticks\n18").inspect("watching");

        anne.in(ben).visit("about:blank");
        anne.in(host).find(".plate.away");
        anne.in(ben).visit(link).see("Your turn");
        anne.openTab(link);
        anne.see("Waiting for " + NAME);
        anne.in(host).see("Another tab or device has taken your seat.").inspect("replaced");
        anne.press("Play here instead").press("Resign").press("Yes, resign");
        anne.see(NAME + " wins").inspect("outcome").press("Play again").see("Rematch offered");
        anne.in(ben).see("You win!").press("Accept the rematch").see("Your turn");
        assertThat(anne.in(host).see("Waiting for " + NAME).address()).isNotEqualTo(link);
    }

    @Test
    void everyDeadEndHasASentenceAndAWayOn() {
        anne.expectInConsole("status of 404");
        open("/r/K7QM2XPD").see("This link leads to no game").inspect("dead-link");
        open("/replay/K7QM2XPD").see("No room has that code.");
        open("/paly/%ff").see("There is nothing here").inspect("mistyped");
        anne.press("See the games").see("Nim");

        anne.run("localStorage.setItem('parlour.token', 'forgotten')");
        open("/play/nim").see("you are here as a new guest").see("Opponent");

        anne.expectInConsole("WebSocket connection");
        anne.expectInConsole("net::ERR_");
        server.restart(() ->
                anne.see("Connection lost. Reconnecting").inspect("offline").press("Get a link to send"));
        anne.see("One seat is waiting");
    }

    @Test
    void aPageThatCannotReachTheServerGoesOnByItselfOnceItCan() {
        anne.expectInConsole("net::ERR_");
        anne.devTools("Network.enable", Map.of());
        block(List.of("*/api/games"));
        open("/").see("The server is not answering").inspect("unreachable");
        block(List.of());
        anne.see("Nim");
    }

    private void block(List<String> addresses) {
        anne.devTools("Network.setBlockedURLs", Map.of("urls", addresses));
    }

    /** Gives this tab the token of a new guest. */
    private void become(String name) {
        try (LibraryPlayer guest = new LibraryPlayer(server, name)) {
            anne.see("Nim").run("sessionStorage.setItem('parlour.token', arguments[0])", guest.welcome.token());
        }
    }
}
