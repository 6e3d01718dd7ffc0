package dev.parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.Tournament;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** A tournament's page, as its creator and an onlooker see it. */
@Tag("slow")
class TournamentPageIT extends BrowserTestBase {
    private static final String LEADER = ".tournament-standings tbody tr:first-child";

    @Test
    void theCreatorRunsARoundRobinAndFollowsItThroughARestart() {
        open("/").press("Tournaments").press("Register or log in");
        anne.fill("register", "Anne", "password1").press("Register").see("You are registered");
        open("/tournaments").press("Chess").find("[data-game=chess] [name=title]");
        anne.type("[name=title]", "Cup <b>9</b>").inspect("tournaments");
        anne.doublePress("Create the tournament").see("Nobody has entered").see("Cup <b>9</b>");
        String code = anne.address().replaceFirst(".*/", "");
        assertThat(anne.find(".copy-link input").getDomProperty("value")).isEqualTo(server.url("/t/" + code));
        anne.press("Start").find(".toast");

        anne.press("Add a bot").see("1 entrant").click(".creator option[value='1']");
        anne.press("Remove").press("No, go back").gone("dialog").see("1 entrant");
        anne.afterAPause().press("Remove").afterAPause().press("Yes, remove").see("Nobody has entered");

        try (LibraryPlayer ben = entrant("Ben", code);
                LibraryPlayer cleo = entrant("Cleo", code)) {
            anne.see("2 entrants").inspect("tournament-open").press("Start");
            String first = nextGame(code, "", ben, cleo);
            anne.find(".live-board .chess");
            anne.see("It has started, so it takes no more entrants.").inspect("tournament-playing");

            // Cleo's row moves to the top, and the focus stays in it.
            anne.run("document.querySelector('.tournament-standings tbody a[href$=Ben]').focus()");
            ben.ask(new ClientMessage.Resign(first));
            anne.see(LEADER, row -> row.contains("Cleo"));
            assertThat(anne.run("return document.activeElement.textContent")).isEqualTo("Ben");

            server.restart(() -> anne.see("Connection lost"));
            String second = nextGame(code, first, ben, cleo);
            anne.find(".live-games a[href='/watch/" + second + "']");
            anne.press("Projector view").find(".projector .live-board .chess");
            anne.inspect("tournament-projector").afterAPause().press("Back");
            ben.ask(new ClientMessage.Resign(second));
            anne.see(".winners", text -> text.contains("Cleo wins") && text.contains("2 points"));
            anne.inspect("tournament-over");

            assertThat(anne.all(".cross-table tbody .mark"))
                    .map(WebElement::getText)
                    .containsExactly("1", "1", "0", "0");
            assertThat(anne.all(".finished-games a"))
                    .map(link -> link.getDomAttribute("href"))
                    .containsExactly("/replay/" + second, "/replay/" + first);
            assertThat(anne.all("a[download]"))
                    .map(link -> link.getDomAttribute("href"))
                    .containsExactly("/api/tournaments/" + code + ".csv", "/api/tournaments/" + code + ".pgn");
        }
    }

    @Test
    void aGuestComesByCodeEntersUnderANameAndSeesItCancelled() {
        try (LibraryPlayer ben = new LibraryPlayer(server, "Ben")) {
            ben.ask(new ClientMessage.Register("Ben", "password1"));
            var create = new ClientMessage.CreateTournament(
                    "chess", Tournament.Format.SWISS, "Open", null, null, null, null, true, null);
            String code =
                    ((ServerMessage.Standings) ben.ask(create)).tournament().code();

            open("/tournaments").find("a[href='/t/" + code + "']");
            open("/").type("[name=code]", "See " + server.url("/t/" + code) + "." + Keys.ENTER);
            anne.arriveAt("/t/" + code).back();
            anne.type("[name=code]", code.toLowerCase(Locale.ROOT) + Keys.ENTER).arriveAt("/t/" + code);

            anne.type(".entry [name=name]", "Anne" + Keys.ENTER).see(".entrants .yours", row -> row.contains("Anne"));
            assertThat(anne.all(".creator")).isEmpty();
            anne.press("Withdraw").see("Nobody has entered");

            ben.ask(new ClientMessage.CancelTournament(code));
            anne.see("called off before its start").gone(".entry");
        }
        open("/t/K7QM2XPD").see("This link leads to no tournament");
    }

    @Test
    @Tag("slow")
    void aNameThatIsCutShortKeepsTheNumberOfItsNamesake() {
        String name = "Wilhelmina von Wolkenstein";
        try (LibraryPlayer ben = new LibraryPlayer(server, "Ben");
                LibraryPlayer one = new LibraryPlayer(server, name);
                LibraryPlayer other = new LibraryPlayer(server, name)) {
            ben.ask(new ClientMessage.Register("Ben", "password1"));
            var create = new ClientMessage.CreateTournament(
                    "snakes", Tournament.Format.ROUND_ROBIN, null, null, null, null, null, null, null);
            String code =
                    ((ServerMessage.Standings) ben.ask(create)).tournament().code();
            List.of(one, other).forEach(player -> player.ask(new ClientMessage.Enter(code, null)));
            ben.ask(new ClientMessage.StartTournament(code));
            nextGame(code, "", one, other);

            anne.onAPhone().visit(server.url("/t/" + code)).find(".live-board .snakes-field");
            WebElement number = anne.find(".cross-table .entrant-name span");
            assertThat(number.getText()).isEqualTo(" #2");
            assertThat(right(number)).isLessThanOrEqualTo(right(anne.find(".cross-table tbody th")));
            anne.inspect("tournament-namesakes");
        }
    }

    private static int right(WebElement element) {
        return element.getRect().x + element.getRect().width;
    }

    private LibraryPlayer entrant(String name, String code) {
        LibraryPlayer player = new LibraryPlayer(server, name);
        player.ask(new ClientMessage.Register(name, "password1"));
        player.ask(new ClientMessage.Enter(code, null));
        return player;
    }

    /** Waits for the pair's next game, seats them, and gives its room. */
    private String nextGame(String code, String last, LibraryPlayer one, LibraryPlayer other) {
        String room = anne.until("the next game", () -> {
            var standings = (ServerMessage.Standings) one.ask(new ClientMessage.Follow(code, true));
            return Optional.ofNullable(standings.room()).filter(each -> !each.equals(last));
        });
        one.join(room);
        other.join(room);
        return room;
    }
}
