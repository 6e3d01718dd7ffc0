package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.client.ParlourApi;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Payload;
import dev.parlour.protocol.ServerMessage;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** The pages around the games: the lobby's lists, the account, the leaderboards and a player's page. */
class StandingsIT extends BrowserTestBase {

    private static final String NAME = "<i>Anne</i> & 100%?";
    private static final int PAGE = 20;
    private static final String PASSWORD = "open sesame";

    @Test
    @Tag("slow")
    void aGuestsQuickMatchFollowsHerIntoAnAccountAndOntoTheLeaderboard() {
        open("/leaderboard/chess").see("Nobody has a rating").inspect("leaderboard-empty");
        anne.click(".whoami");
        submit("rename", " ", "").see("A name has from 1 to 32 characters.");
        assertThat(anne.text()).doesNotContain("Connection lost");
        submit("rename", NAME, "").see("You are now " + NAME);

        winAQuickMatch();
        open("/").see("Your recent games").see("Won +").see("Against <b>Ben</b>");
        String replay = anne.find(".finished .button").getDomAttribute("href");
        assertThat(replay).matches("/replay/\\w{8}");

        anne.click(".whoami");
        submit("register", "<B>ben</B>", PASSWORD).see("That name is taken").inspect("account-guest");
        submit("register", NAME, PASSWORD).see("You are logged in").inspect("account");
        anne.press("Leaderboards")
                .press("Chess")
                .see("From rated games")
                .see("1662 provisional")
                .inspect("leaderboard");
        assertThat(anne.all("tbody th a")).map(WebElement::getText).containsExactly(NAME, "<b>Ben</b>", "Challenge");
        anne.click(".yours a")
                .see("1 won · 0 drawn · 0 lost")
                .see("Provisional")
                .see("Won +162")
                .inspect("player");
        assertThat(anne.find("h1").getText()).isEqualTo(NAME);
        assertThat(anne.find(".listings .button").getDomAttribute("href")).isEqualTo(replay);

        anne.click(".whoami").press("Log out").see("a guest again");
        assertThat(anne.find(".whoami").getText()).startsWith("Guest");
        submit("login", NAME, "not the one").see("No account has that name and password.");
        submit("login", NAME, PASSWORD).see("Welcome back").see("All your games");

        open("/leaderboard/chess/2").see("The list ends before this page.");
        anne.expectInConsole("/api/players/Nobody");
        open("/players/Nobody").see("No registered player has that name.").inspect("player-unknown");
    }

    @Test
    void theLobbyLeadsToOnesOwnRoomsAndToOtherPeoples() throws Exception {
        open("/play/chess").press("A friend").press("Anyone in the lobby");
        anne.press("Open a room").see("One seat is waiting").click(".brand").see("Waiting for an opponent");
        anne.see("All is quiet");
        assertThat(new ParlourApi(LibraryPlayer.address(server))
                        .rooms("chess", 1, 20)
                        .rooms())
                .hasSize(1);

        try (LibraryPlayer ben = new LibraryPlayer(server, "Ben");
                LibraryPlayer cleo = new LibraryPlayer(server, "Cleo")) {
            String world = ben.list("life");
            String game = ben.list("battleship");
            cleo.join(game);
            String seat = cleo.list("chess");
            anne.see("Ben (guest) v Cleo (guest)")
                    .see("Cleo (guest) is waiting")
                    .inspect("lobby-busy");
            assertThat(anne.all(".open .button"))
                    .map(link -> link.getDomAttribute("href"))
                    .containsExactlyInAnyOrder("/r/" + seat, "/r/" + world);
            assertThat(anne.find(".live .button").getDomAttribute("href")).isEqualTo("/watch/" + game);
            anne.run("scrollTo(0, document.body.scrollHeight)");
            anne.inspect("lobby-lists");

            anne.type("[name=code]", "K7Q" + Keys.ENTER);
            anne.see("A code has eight letters and digits.");
            anne.type("[name=code]", " " + seat.toLowerCase(Locale.ROOT) + Keys.ENTER);
            anne.find(".room[data-status=playing]");
            anne.click(".brand").see("Against Cleo").press("Resume").find(".room[data-status=playing]");
            assertThat(anne.address()).endsWith("/r/" + seat);
        }
    }

    @Test
    void highScoresLeadToTheirPlayersWhoseGamesArePaged() {
        String won;
        try (LibraryPlayer ben = new LibraryPlayer(server, "Ben");
                LibraryPlayer cleo = new LibraryPlayer(server, "Cleo")) {
            ben.ask(new ClientMessage.Register("Ben", PASSWORD));
            won = sinkInFiveShots(ben, cleo);
            for (int game = 0; game < PAGE; game++) {
                String code = ben.list("chess");
                cleo.join(code);
                ben.ask(new ClientMessage.Resign(code));
            }
        }
        open("/leaderboard").see("Mini, against other players").inspect("high-scores");
        assertThat(anne.all("tbody td")).map(WebElement::getText).containsExactly("1", "5", "Replay");
        assertThat(anne.find("tbody td a").getDomAttribute("href")).isEqualTo("/replay/" + won);
        anne.press("Ben").see("Page 1").inspect("player-busy");
        assertThat(anne.all(".listings li")).hasSize(PAGE);
        anne.press("Next").see("Page 2");
        assertThat(anne.all(".listings .button"))
                .map(link -> link.getDomAttribute("href"))
                .containsExactly("/replay/" + won);
        anne.press("Previous").see("Page 1");
    }

    private static String sinkInFiveShots(LibraryPlayer winner, LibraryPlayer loser) {
        Payload mini = Payload.of(Map.of("board", "mini"));
        String code = ((ServerMessage.Room)
                        winner.ask(new ClientMessage.Create("battleship", mini, null, null, null, null, null)))
                .room();
        loser.join(code);
        winner.move(code, Map.of("kind", "autoPlace"));
        loser.move(code, Map.of("kind", "place", "ship", "cruiser", "cells", List.of("A1", "A2", "A3")));
        ServerMessage.Update last =
                loser.move(code, Map.of("kind", "place", "ship", "submarine", "cells", List.of("C1", "D1")));
        // No fleet fits the four corners and one cell more, so the loser cannot win first.
        List<Iterator<String>> shots = List.of(
                List.of("A1", "A2", "A3", "C1", "D1").iterator(),
                List.of("A1", "A4", "D1", "D4", "B2").iterator());
        while (last.result() == null) {
            int seat = last.toMove().get(0);
            last = (seat == 0 ? winner : loser)
                    .move(code, Map.of("kind", "fire", "at", shots.get(seat).next()));
        }
        return code;
    }

    /** Anne's moves are made for her by a second client, as the board has tests of its own. */
    private void winAQuickMatch() {
        anne.click(".brand")
                .click("[data-game=chess] [href$=quick]")
                .see("Looking for an opponent")
                .inspect("queue");
        try (LibraryPlayer ben = new LibraryPlayer(server, "Ben")) {
            ben.ask(new ClientMessage.Register("<b>Ben</b>", PASSWORD));
            ben.ask(new ClientMessage.Queue("chess", null, null, null));
            anne.find(".room[data-status=playing]");
            ServerMessage.Room room = anne.until("Ben's room", () -> Optional.ofNullable(ben.room.getNow(null)));
            try (LibraryPlayer her = LibraryPlayer.withToken(server, anne.token())) {
                her.join(room.room());
                boolean benIsWhite = Integer.valueOf(0).equals(room.seat());
                (benIsWhite ? ben : her).playChess(room.room(), benIsWhite ? her : ben, "e4", "e5");
                ben.ask(new ClientMessage.Resign(room.room()));
            }
        }
    }

    private Browser submit(String form, String name, String password) {
        return anne.fill(form, name, password).click("#" + form + " button");
    }
}
