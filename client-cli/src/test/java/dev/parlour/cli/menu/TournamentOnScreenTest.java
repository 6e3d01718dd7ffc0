package dev.parlour.cli.menu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.canvas.Key;
import dev.parlour.cli.fullscreen.FullScreenTestBase;
import dev.parlour.cli.fullscreen.VirtualTerminal;
import dev.parlour.client.ClientEvent;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ParlourClient;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.Level;
import dev.parlour.protocol.ServerMessage.Notice;
import dev.parlour.protocol.ServerMessage.Standings;
import dev.parlour.protocol.Tournament;
import dev.parlour.protocol.Tournament.Format;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class TournamentOnScreenTest extends FullScreenTestBase {
    private final List<ParlourClient> others = new ArrayList<>();
    private ParlourClient teacher;

    @BeforeEach
    void register() {
        teacher = ParlourClient.connect(settings(), event -> {});
        teacher.request(new ClientMessage.Register("Teacher", "swordfish")).join();
    }

    @AfterEach
    void disconnect() {
        teacher.close();
        others.forEach(ParlourClient::close);
    }

    private Tournament ask(ClientMessage request) {
        return ((Standings) teacher.request(request).join()).tournament();
    }

    private String create(String game, Format format) {
        return ask(new ClientMessage.CreateTournament(game, format, "Class Cup", null, null, null, null, true, null))
                .code();
    }

    private VirtualTerminal enter(String name, String code) {
        return open(name, VirtualTerminal.entering(new ClientMessage.Enter(code, null)))
                .await("You have entered");
    }

    private static VirtualTerminal resign(VirtualTerminal player) {
        return player.await("White").type("/").choose("Resign").choose("Yes, resign");
    }

    /** Enters a player who comes to each game, and never moves. */
    private void enterIdlePlayer(String name, String code) {
        var joining = new CompletableFuture<ParlourClient>();
        var player = ParlourClient.connect(settings().withName(name), event -> {
            if (event instanceof ClientEvent.Received received
                    && received.message() instanceof Notice notice
                    && notice.code().equals(Notice.INVITED)) {
                joining.join().request(new ClientMessage.Join(notice.room()));
            }
        });
        joining.complete(player);
        others.add(player);
        player.request(new ClientMessage.Enter(code, null)).join();
    }

    private VirtualTerminal startAmongIdlePlayers(String code) {
        var anne = enter("Anne", code);
        List.of("Ben", "Cleo", "Dan").forEach(name -> enterIdlePlayer(name, code));
        ask(new ClientMessage.StartTournament(code));
        return anne;
    }

    @Test
    void anEntrantsGameOpensByItselfAndLeadsBackToTheStandings() {
        String code = create("chess", Format.SWISS);
        var anne = startAmongIdlePlayers(code);

        anne.await(Pattern.compile("Chess · \\w+ · Class Cup"));
        anne.await("White").backTo("Your game is on").type("g").await("White");
        assertThat(anne.type("/").await("Resign").screen()).doesNotContain("Abort", "Take back");
        anne.choose("Resign").choose("Yes, resign");
        assertThat(anne.await("Game over").screen()).doesNotContain("play again", "have left");

        anne.click("Esc: standings")
                .await("Waiting for the others")
                .type("/")
                .choose("Withdraw")
                .choose("Yes, withdraw");
        anne.await("You are no longer in this tournament").await("(withdrew)");
        anne.click("3 Games").click("(by resignation)").await("Replay");
    }

    @Test
    void anEntrantWhoIsRemovedBetweenGamesIsToldThatTheyAreOut() {
        String code = create("chess", Format.SWISS);
        var anne = startAmongIdlePlayers(code);
        resign(anne).await("Game over");

        ask(new ClientMessage.Withdraw(code, 1));

        anne.await("You are no longer in this tournament");
    }

    @Test
    @Tag("slow")
    void twoPeoplePlayThroughInBothModes() throws Exception {
        String code = create("chess", Format.ROUND_ROBIN);
        var anne = enter("Anne", code);
        var ben = atATerminal("play --name Ben --tournament " + code).sees("You have entered");
        ben.type("standings").sees("Anne [guest]");
        ask(new ClientMessage.StartTournament(code));

        String first = anne.roomCode();
        resign(anne);
        ben.sees("you win").sees("You are in place 1 of 2");
        anne.awaitGone(first);
        resign(anne).await("You finished in place 2 of 2").await("Class Cup (over)");

        assertThat(ben.succeeds())
                .contains("in tournament " + code, "Over: Ben won. You finished in place 1 of 2, with 2 points.")
                .doesNotContain("rematch", "abort");
    }

    @Test
    @Tag("slow")
    void anEntrantWhoIsElsewhereIsCalledToTheGame() {
        String code = create("chess", Format.ROUND_ROBIN);
        var anne = enter("Anne", code).backTo("You are still entered");
        var absent = ParlourClient.connect(settings().withName("Ben"), event -> {});
        others.add(absent);
        absent.request(new ClientMessage.Enter(code, null)).join();
        ask(new ClientMessage.StartTournament(code));

        anne.await("Chess waits for you")
                .press(Key.Named.GO)
                .await("to join, or forfeits")
                .await("Class Cup");
        anne.type("/").choose("Forfeit").choose("Yes, forfeit").await("Ben [guest]");
        anne.await(Pattern.compile("0-0-1|to join"));
        assertThat(anne.quit()).anyMatch(line -> line.contains("play --tournament " + code));
    }

    @Test
    @Tag("slow")
    void aCreatorRunsOneFromTheMenus() throws Exception {
        var terminal = open("Anne", VirtualTerminal.NO_CHOICES);
        terminal.choose("Tournaments").choose("Create a tournament").await("Register or log in first");
        terminal.backTo("What shall we play?").choose("Name and account").choose("Log in");
        terminal.type("Teacher\nswordfish\n").await("Welcome, Teacher");
        terminal.choose("Tournaments").choose("Create a tournament").choose("Battleship");
        terminal.await("oard").type("1").choose("No clock").choose("Swiss");
        terminal.choose("Name: ").type("Spring Cup\n").await("Listed: yes");
        terminal.choose("Rounds: ")
                .type("many\n")
                .await("The rounds are a number")
                .type("2\n");
        String code = terminal.await("Rounds: 2")
                .choose("Create the tournament")
                .await(Pattern.compile("Code (\\w+)"))
                .group(1);

        terminal.type("b").choose("Easy").await("1 entrant");
        terminal.type("s").choose("Yes, start").await("at least 3");
        terminal.type("e").await("2 entrants").type("\n").choose("Yes, remove").await("1 entrant");
        terminal.type("/").choose("Cancel the tournament").choose("Yes, cancel").await("Cancelled");

        terminal.backTo("Your tournaments").choose("Listed tournaments").await("Spring Cup");
        terminal.backTo("Your tournaments")
                .choose("Your tournaments")
                .click("Spring Cup")
                .await("Code " + code);
        Tournament stored = new ParlourApi(settings().server()).tournament(code);
        assertThat(stored.rounds()).isEqualTo(2);
        assertThat(stored.standings()).extracting(Tournament.Standing::name).containsExactly("Teacher");
    }

    @Test
    @Tag("slow")
    void aLargeFieldScrollsInTheSmallestWindow() {
        String code = create("battleship", Format.SWISS);
        for (int entrant = 0; entrant < 200; entrant++) {
            ask(new ClientMessage.Enter(code, Level.EASY));
        }
        var watcher = open("Anne", VirtualTerminal.NO_CHOICES).resize(80, 23);
        watcher.choose("Tournaments")
                .choose("A tournament by its code")
                .type("ZZZZZZZZ\n")
                .await("No tournament");
        watcher.type(settings().server() + "/t/" + code + "\n").await("1–14 of 200");
        watcher.press(Key.Named.PAGE_DOWN)
                .await("15–28 of 200")
                .press(Key.Named.END)
                .await("187–200 of 200");

        ask(new ClientMessage.StartTournament(code));
        watcher.await("Round ")
                .press(Key.Named.TAB)
                .await("R1")
                .type("e")
                .type("3")
                .await(" finished");
    }

    @Test
    void aPipeIsToldWhyItCannotPlay() throws Exception {
        String code = create("chess", Format.SWISS);
        ask(new ClientMessage.CancelTournament(code));

        assertThat(piped("play --tournament " + code).failsWith(1)).contains("was cancelled");
        assertThat(piped("play --tournament ZZZZZZZZ").failsWith(1)).containsIgnoringCase("no tournament");
        assertThat(piped("play --tournament " + code + " --bot easy").failsWith(2))
                .contains("opens its own games");
        assertThat(piped("play --tournament " + code + " --clock 60").failsWith(2))
                .contains("its own options");
    }
}
