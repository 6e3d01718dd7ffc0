package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.TimeControl;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** A host who opens a room on a phone, and then looks at something else. */
class HostingIT extends BrowserTestBase {

    @Test
    void aHostOnAnotherPageOrInAnotherTabIsToldOfTheStartAndTheClock() {
        String other = anne.onAPhone().visit(server.url("/")).see("Chess").tab();
        String host = anne.openTab(server.url("/play/chess"));
        anne.press("A friend").see("after 10 minutes without moving, or 1 minute away");
        anne.press("10 min + 5 s")
                .see("Each move adds 5 seconds.")
                .see("or after 2 minutes away")
                .inspect("game-friend");
        String code = anne.doublePress("Get a link to send").roomCode();
        anne.press("Leaderboards").see("Nobody has a rating");
        anne.in(other).see("Waiting for an opponent").see("10 min + 5 s a move");
        assertThat(anne.all(".unfinished li")).hasSize(1);

        try (LibraryPlayer ben = new LibraryPlayer(server, "Ben")) {
            ben.join(code);
            anne.seeInTitle("Your game has started").run("scrollTo(0, document.body.scrollHeight)");
            anne.findInView(".game-alert");
            anne.press("Hide").gone(".game-alert");
            assertThat(anne.driver.getTitle()).isEqualTo("Parlour");

            anne.in(host).seeInTitle("Your game has started");
            anne.see("Chess against Ben (guest) has started. Clock: 10 min + 5 s a move.")
                    .inspect("alert-started");
            anne.reload().findInView(".game-alert");
            anne.doublePress("Go to the game").see("Your turn").gone(".game-alert");

            // Watching one's own game, and going from there to play it, gives nothing up.
            open("/watch/" + code).find(".room");
            anne.press("Go to the game").arriveAt("/r/" + code).find(".room[data-may-move=true]");

            anne.click(".brand").find(".game-alert");
            ben.ask(new ClientMessage.Resign(code));
            anne.gone(".game-alert").gone(".unfinished").see("Your recent games");
        }
    }

    @Test
    void theTitleTellsOfTheTurnHereBeforeAGameElsewhere() {
        try (LibraryPlayer ben = new LibraryPlayer(server, "Ben")) {
            open("/r/" + ben.list("chess")).find(".room[data-status=playing]");
            String second = ben.list("battleship");
            open("/r/" + second).see("Chess against Ben (guest) has started.").seeInTitle("Your turn! Battleship");
        }
    }

    @Test
    void aHostWhoHasGoneIsNotOfferedAndLearnsOnReturningThatAFriendWaits() {
        anne.onAPhone().visit(server.url("/play/chess")).press("A friend").press("Anyone in the lobby");
        String code = anne.press("Open a room").roomCode();
        String host = anne.tab();
        String stranger = anne.openTab(server.url("/?guest"));
        anne.find(".open [href$='" + code + "']");
        anne.in(host).closeTabFor(stranger).gone(".open .listings");

        try (LibraryPlayer ben = new LibraryPlayer(server, "Ben")) {
            anne.openTab(server.url("/"));
            anne.see("Waiting for an opponent");
            ben.join(code);
            anne.seeInTitle("Your friend is here").see("Ben (guest) is waiting for you to start Chess.");
            anne.reload().seeInTitle("Your friend is here").inspect("alert-waiting");
            assertThat(anne.find(".unfinished li").getText()).contains("Ben (guest) is waiting for you");
            anne.press("Go to the game").find(".room[data-status=playing]");
        }
    }

    @Test
    void aDayAMoveDoesNotAddUpAndItsStartIsToldOnce() {
        anne.onAPhone().visit(server.url("/play/chess")).press("A friend").press("1 day a move");
        String code =
                anne.see("Come and go as you like").press("Get a link to send").roomCode();
        anne.click(".brand");
        try (LibraryPlayer ben = new LibraryPlayer(server, "Ben")) {
            ServerMessage.Room room = ben.join(code);
            assertThat(room.clock()).isEqualTo(TimeControl.ofPerMove(86_400));
            anne.press("Go to the game").find(".room[data-status=playing]");
            anne.click(".brand").see("Against Ben (guest)");
            assertThat(anne.all(".game-alert")).isEmpty();

            ben.ask(new ClientMessage.Resign(code));
            for (String link : new String[] {"/watch/" + code, "/replay/" + code}) {
                anne.type("[name=code]", "Look: " + server.url(link) + "." + Keys.ENTER);
                anne.arriveAt(link).back();
            }
        }
    }

    @Test
    void aRunningGameIsToldEvenIfItsFirstLookUpFails() {
        anne.expectInConsole("net::ERR_");
        try (LibraryPlayer ben = new LibraryPlayer(server, "Ben")) {
            open("/r/" + ben.list("chess")).find(".room[data-status=playing]");
            anne.devTools("Network.enable", Map.of());
            anne.devTools("Network.setBlockedURLs", Map.of("urls", List.of("*/api/rooms/*")));
            open("/leaderboard").see("Nobody has a rating");
            anne.devTools("Network.setBlockedURLs", Map.of("urls", List.of()));
            anne.see("Chess against Ben (guest) has started.");
        }
    }

    @Test
    void pressesThatWaitForTheNetworkMakeOneRoom() {
        anne.expectInConsole("net::ERR_");
        anne.visit(server.unreliableUrl("/")).doublePress("Play a friend").roomCode();
        anne.back().see("Waiting for an opponent");
        server.cutOff();
        anne.find(".offline");
        anne.find(".card .button:nth-child(2)").sendKeys(Keys.ENTER, Keys.ENTER, Keys.ENTER);
        server.reconnect();
        anne.roomCode();
        try (LibraryPlayer her = LibraryPlayer.withToken(server, anne.token())) {
            assertThat(her.welcome.rooms()).hasSize(2);
        }
    }
}
