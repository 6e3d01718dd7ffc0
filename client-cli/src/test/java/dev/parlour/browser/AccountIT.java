package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.ClientMessage;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;

/** The identity of each tab of a browser, as one of them registers, logs in and logs out. */
class AccountIT extends BrowserTestBase {

    private static final String PASSWORD = "open sesame";

    @Test
    void loggingOutEndsTheTokenAndEveryTabBecomesOneGuest() {
        String code =
                anne.onAPhone().visit(server.url("/")).press("Play a friend").roomCode();
        String playing = anne.tab();
        anne.openTab(server.url("/account"));
        String account = anne.tab();
        submit("register", "Anne", PASSWORD).see("You are logged in");
        anne.in(playing).see(".whoami", "Anne"::equals);
        String token = anne.token();

        anne.in(account).see("You have an unfinished game.").inspect("account-unfinished");
        anne.doublePress("Log out").see("You are logged out, and a guest again.");
        assertThat(isAnnes(token)).isFalse();
        anne.until(
                "one guest in both tabs",
                () -> Optional.of(anne.in(account).find(".whoami").getText())
                        .filter(name -> name.startsWith("Guest"))
                        .filter(anne.in(playing).find(".whoami").getText()::equals));
        anne.arriveAt("/").see("Play a friend");
        try (LibraryPlayer guest = LibraryPlayer.withToken(server, anne.token())) {
            assertThat(guest.welcome.rooms()).doesNotContain(code);
        }
    }

    @Test
    void aLogoutWithNoNetworkHoldsAtOnceAndReachesTheServerLater() {
        anne.expectInConsole("net::ERR_");
        anne.visit(server.unreliableUrl("/account"));
        String token =
                submit("register", "Anne", PASSWORD).see("You are logged in").token();
        server.cutOff();
        anne.find(".offline");
        anne.press("Log out").see("The server will be told");
        assertThat(anne.text()).doesNotContain("Anne");
        assertThat(isAnnes(token)).isTrue();

        anne.visit("about:blank");
        server.reconnect();
        anne.visit(server.unreliableUrl("/account")).see("A guest can play everything");
        anne.waitFor("the token's end", () -> !isAnnes(token));
    }

    @Test
    void aNewPasswordLogsOutTheOtherDevices() {
        open("/account");
        submit("register", "Anne", PASSWORD).see("You are logged in");
        anne.type("#password [name=current]", "not the one").type("#password [name=password]", "new secret");
        anne.press("Change password").find("#password .fault:not(:empty)");
        anne.type("#password [name=current]", PASSWORD).doublePress("Change password");
        anne.see("Your password is changed");
        assertThat(anne.find("#password [name=password]").getDomProperty("value"))
                .isEmpty();

        try (LibraryPlayer laptop = new LibraryPlayer(server, "Laptop")) {
            laptop.ask(new ClientMessage.Login("Anne", "new secret"));
            laptop.ask(new ClientMessage.ChangePassword("new secret", "newer secret"));
        }
        anne.see("You have been logged out").see("A guest can play everything");
    }

    @Test
    void aGuestsGameOutlastsALoginInAnotherTab() {
        try (LibraryPlayer laptop = new LibraryPlayer(server, "Laptop")) {
            laptop.ask(new ClientMessage.Register("Anne", PASSWORD));
            anne.onAPhone().visit(server.url("/")).press("Play a bot").see("Begin the battle");
            String playing = anne.tab();
            String account = anne.openTab(server.url("/account"));
            anne.see("You have an unfinished game.").see("Log in anyway");
            submit("login", "Anne", PASSWORD).see("Welcome back");

            laptop.list("chess");
            assertThat(anne.find(".unfinished").getText()).contains("Chess").doesNotContain("Battleship");
            anne.in(playing).reload().press("Begin the battle").find("[data-phase=firing]");

            anne.in(account).click(".whoami").press("Log out").see("a guest again");
            assertThat(anne.click(".brand").find(".unfinished").getText()).contains("Battleship");
        }
    }

    @Test
    void aLossStaysALossUnderTheWinnersName() {
        try (LibraryPlayer sam = new LibraryPlayer(server, "Sam")) {
            String code = sam.list("chess");
            open("/r/" + code).find(".room[data-status=playing]");
            sam.move(code, Map.of("kind", "move", "text", "e4"));
            try (LibraryPlayer her = LibraryPlayer.withToken(server, anne.token())) {
                her.join(code);
                her.move(code, Map.of("kind", "move", "text", "e5"));
                her.ask(new ClientMessage.Resign(code));
            }
        }
        open("/account");
        submit("rename", "Sam", "").see("You are now Sam");
        open("/").see("Chess Lost").see("Against Sam (guest)");
        anne.click(".whoami");
        submit("register", "Sam", PASSWORD).press("Your ratings and games");
        anne.see("Finished games").see("Chess Lost").see("Against Sam (guest)");
    }

    private Browser submit(String form, String name, String password) {
        return anne.fill(form, name, password).doubleClick("#" + form + " > button");
    }

    private boolean isAnnes(String token) {
        try (LibraryPlayer holder = LibraryPlayer.withToken(server, token)) {
            return holder.welcome.player().name().equals("Anne");
        } catch (CompletionException e) {
            assertThat(e).hasMessageContaining("does not know that token");
            return false;
        }
    }
}
